package hanoi.recorder.child;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.recorder.child.values.ObjectTypes;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One case of an exercise. It asks the added code for the case's arguments, makes the call, and reads what that has left. */
final class CaseExecution implements Watcher.Launch {
    private final CaseRequest request;
    private final CaseTarget target;
    private final ProgramLoader loader;
    private final CaseLog log;

    CaseExecution(CaseRequest request, ProgramLoader loader, CaseLog log) {
        this.request = request;
        this.loader = loader;
        this.log = log;
        target = request.target();
    }

    @Override
    public void run() throws ReflectiveOperationException {
        Class<?> owner = Class.forName(target.className(), true, loader);
        if (target.hasStaticState() && !request.switches().isEmpty()) {
            loader.resetStaticFields();
        }
        if (target.isMain()) {
            Meter.start(request);
            Watcher.callMain(owner, target.method(), request.input().arguments());
            return;
        }
        Class<?>[] types = methodNamed(target.added().arguments(), owner).getParameterTypes();
        Object receiver = ask(owner, target.added().receiver());
        Method method = methodOf(receiver == null ? owner : receiver.getClass(), types);
        receiver = receiver == null ? Watcher.receiverFor(method) : receiver;
        if (request.mode() == CaseMode.TWICE_ON_ITS_OBJECT) {
            method.invoke(receiver, (Object[])
                    requireNonNull(ask(owner, target.added().cases())));
        }
        Object[] arguments = (Object[]) requireNonNull(ask(owner, target.added().cases()));
        Map<String, String> before = valuesOf(arguments, receiver, owner);

        log.forgetOutput();
        Meter.start(request);
        Object result = method.invoke(receiver, arguments);
        String printed = log.callHasReturned();

        Map<String, String> after = valuesOf(arguments, receiver, owner);
        boolean isVoid = method.getReturnType() == void.class;
        if (!isVoid) {
            after.put(CaseReply.RESULT, CaseLog.encoded(result));
        }
        log.left = new CaseReply.Left(before, after, false, false);
        if (!target.checker().isEmpty()) {
            Method checker = methodNamed(
                    target.checker(),
                    loader.loadClass(owner.getName() + "$" + target.added().helpers()));
            Object answer = isVoid ? printed : result;
            boolean fitsOld = accepts(
                    checker, (Object[]) requireNonNull(ask(owner, target.added().cases())), answer);
            log.left = new CaseReply.Left(before, after, fitsOld, accepts(checker, arguments, answer));
        }
    }

    private @Nullable Object ask(Class<?> owner, String addedMethod) throws ReflectiveOperationException {
        return methodNamed(addedMethod, owner).invoke(null, request.index());
    }

    private static Method methodNamed(String name, Class<?> type) throws NoSuchMethodException {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private Method methodOf(Class<?> type, Class<?>[] types) throws NoSuchMethodException {
        Method method;
        try {
            method = type.getDeclaredMethod(target.method(), types);
        } catch (NoSuchMethodException isInherited) {
            Class<?> parent = type.getSuperclass();
            return parent == null || ObjectTypes.isJdkClass(parent)
                    ? accessible(type.getMethod(target.method(), types))
                    : methodOf(parent, types);
        }
        return accessible(method);
    }

    private static Method accessible(Method method) {
        method.setAccessible(true);
        return method;
    }

    private Map<String, String> valuesOf(@Nullable Object[] arguments, @Nullable Object receiver, Class<?> owner)
            throws IllegalAccessException {
        Map<String, String> values = new LinkedHashMap<>();
        for (int i = 0; i < arguments.length; i++) {
            values.put(String.valueOf(i), CaseLog.encoded(arguments[i]));
        }
        // A table of results may be huge, so only the fields that are compared are read.
        for (Field field : target.fields().isEmpty() ? new Field[0] : owner.getDeclaredFields()) {
            boolean isWanted = target.fields().contains(CaseTarget.ALL_FIELDS)
                    || target.fields().contains(field.getName());
            if (isWanted
                    && !field.isSynthetic()
                    && (Modifier.isStatic(field.getModifiers()) || owner.isInstance(receiver))) {
                field.setAccessible(true);
                values.put(field.getName(), CaseLog.encoded(field.get(receiver)));
            }
        }
        return values;
    }

    /** An answer that makes the teacher's method crash, or has a type that it cannot take, is not accepted. */
    private static boolean accepts(Method checker, @Nullable Object[] arguments, @Nullable Object answer)
            throws IllegalAccessException {
        @Nullable Object[] all = Arrays.copyOf(arguments, checker.getParameterCount());
        if (all.length > arguments.length) {
            all[arguments.length] = answer;
        }
        try {
            return (Boolean) checker.invoke(null, all);
        } catch (InvocationTargetException | IllegalArgumentException notAccepted) {
            return false;
        }
    }
}
