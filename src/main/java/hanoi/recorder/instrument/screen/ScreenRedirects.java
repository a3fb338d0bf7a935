package hanoi.recorder.instrument.screen;

import hanoi.recorder.child.screen.ScreenCalls;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Gives a class our windows and panels in place of the JDK's, so that none opens and all that is drawn on them is recorded. */
public final class ScreenRedirects {
    private static final String OURS = "hanoi/recorder/child/screen/";
    private static final String SCREEN = OURS + "Screen";
    private static final String CALLS = OURS + "ScreenCalls";

    /** Classes that cannot be made without a screen. They are replaced wherever they are named. */
    private static final Map<String, String> REPLACED = Map.ofEntries(
            Map.entry("java/awt/Window", OURS + "Window"),
            Map.entry("java/awt/Frame", OURS + "Window"),
            Map.entry("java/awt/Panel", OURS + "Window$Panel"),
            Map.entry("java/awt/Canvas", OURS + "Window$Panel"),
            Map.entry("java/applet/Applet", OURS + "Window$Panel"),
            Map.entry("javax/swing/JFrame", OURS + "Window$SwingFrame"),
            Map.entry("javax/swing/JApplet", OURS + "Window$SwingFrame"),
            Map.entry("java/awt/Button", "javax/swing/JButton"),
            Map.entry("java/awt/Label", OURS + "Label"),
            Map.entry("java/awt/Checkbox", "javax/swing/JCheckBox"),
            Map.entry("java/awt/Scrollbar", "javax/swing/JScrollBar"),
            Map.entry("java/awt/TextField", "javax/swing/JTextField"),
            Map.entry("java/awt/TextArea", "javax/swing/JTextArea"));

    /** Classes that the JDK's own methods take and give. Only where one is made or extended is ours used, which extends it. */
    private static final Map<String, String> EXTENDED =
            Map.of("javax/swing/JPanel", OURS + "Pane", "javax/swing/JComponent", OURS + "Pane$Bare");

    /** The class that has our version of a method. The names with a dollar are those in the drawing libraries' stand-ins. */
    private static final Map<String, String> METHODS = Map.ofEntries(
            Map.entry("javax/swing/SwingUtilities.invokeLater", SCREEN),
            Map.entry("javax/swing/SwingUtilities.invokeAndWait", SCREEN),
            Map.entry("java/awt/EventQueue.invokeLater", SCREEN),
            Map.entry("java/awt/EventQueue.invokeAndWait", SCREEN),
            Map.entry("java/awt/Toolkit.getScreenSize", CALLS),
            Map.entry("java/awt/TextArea.append", CALLS),
            Map.entry("javax/swing/JTextArea.append", CALLS),
            Map.entry("javax/swing/UIManager.setLookAndFeel", CALLS),
            Map.entry("javax/swing/JFrame.setDefaultLookAndFeelDecorated", CALLS),
            Map.entry("javax/swing/Timer.start", CALLS),
            Map.entry("canvas$", CALLS),
            Map.entry("recolour$", CALLS),
            Map.entry("lacks$", SCREEN),
            Map.entry("poll$", SCREEN));

    private static final Pattern APPLET_TAG = Pattern.compile("(?i)<applet\\s[^>]{0,500}>");

    private ScreenRedirects() {}

    /** Changes the class's instructions, and returns a visitor that renames the rest on the way to the writer. */
    public static ClassVisitor redirect(ClassNode type, ClassVisitor writer) {
        boolean usesScreen =
                isOfScreen(type.superName) || type.fields.stream().anyMatch(field -> isOfScreen(field.desc));
        type.superName = EXTENDED.getOrDefault(type.superName, type.superName);
        for (MethodNode method : type.methods) {
            usesScreen |= isOfScreen(method.desc);
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
                    made.desc = EXTENDED.getOrDefault(made.desc, made.desc);
                } else if (instruction instanceof FieldInsnNode field) {
                    usesScreen |= isOfScreen(field.desc);
                } else if (instruction instanceof MethodInsnNode call) {
                    usesScreen |= isOfScreen(call.owner) || isOfScreen(call.desc);
                    redirect(call);
                }
            }
        }
        return usesScreen ? new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, REPLACED)) : writer;
    }

    private static boolean isOfScreen(String name) {
        return name.contains("java/a") || name.contains("javax/swing/");
    }

    private static void redirect(MethodInsnNode call) {
        if (call.getOpcode() == Opcodes.INVOKESPECIAL) {
            call.owner = EXTENDED.getOrDefault(call.owner, call.owner);
            return;
        }
        String ours = METHODS.get(call.name.endsWith("$") ? call.name : call.owner + "." + call.name);
        if (ours != null) {
            if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                call.desc = "(L" + call.owner + ";" + call.desc.substring(1);
            }
            call.owner = ours;
            call.name = call.name.replace("$", "");
            call.setOpcode(Opcodes.INVOKESTATIC);
        }
    }

    /** An applet's size is in its web page, which textbooks copy into a comment. */
    public static void noteAppletSize(ClassNode type, String source) {
        if (!type.superName.endsWith("Applet")) {
            return;
        }
        Matcher tag = APPLET_TAG.matcher(source);
        if (tag.find() && numberIn(tag.group(), "width") > 0 && numberIn(tag.group(), "height") > 0) {
            int size = numberIn(tag.group(), "width") << 16 | numberIn(tag.group(), "height");
            int access = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
            type.fields.add(new FieldNode(access, ScreenCalls.APPLET_SIZE, "I", null, size));
        }
    }

    private static int numberIn(String tag, String attribute) {
        Matcher number =
                Pattern.compile("(?i)" + attribute + "\\s*=\\s*\"?(\\d{1,4})").matcher(tag);
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }
}
