package hanoi.recorder.child;

import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.screen.Screen;
import hanoi.recorder.child.values.ProgramClassLoader;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;

/** Loads the program's classes from memory. Of our classes, they can see only the probes, the meter, the dialogs, the console and the screen. */
final class ProgramLoader extends ClassLoader implements ProgramClassLoader {
    private final Map<String, byte[]> classes;

    ProgramLoader(Map<String, byte[]> classes) {
        super(ClassLoader.getPlatformClassLoader());
        this.classes = classes;
    }

    /**
     * Looks among the program's own classes first. In the application, the parent loader would find our classes under
     * names such as {@code hanoi.Main}.
     */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            if (!classes.containsKey(name)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (Class<?> ours : List.of(Probe.class, Meter.class, LineProbe.class, Dialogs.class, Console.class)) {
            if (name.equals(ours.getName())) {
                return ours;
            }
        }
        if (name.startsWith(Screen.class.getPackageName() + ".")) {
            return Class.forName(name, false, Screen.class.getClassLoader());
        }
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Of each class that has a {@link CaseRequest#RESET}. */
    void resetStaticFields() throws ReflectiveOperationException {
        for (String name : classes.keySet()) {
            for (Method method : loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals(CaseRequest.RESET)) {
                    method.setAccessible(true);
                    method.invoke(null);
                }
            }
        }
    }
}
