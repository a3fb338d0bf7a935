package hanoi.ui;

import java.awt.AWTException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.regex.Pattern;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;

/** Makes the robot that works the window. */
final class Robots {
    private static final Pattern SENDS_INPUT = Pattern.compile(".*([cC]lick|Mouse|Key|Modifiers).*|type|enterText");

    private Robots() {}

    static Robot make() {
        Robot robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(5);
        robot.settings().eventPostingDelay(20);
        return Boolean.getBoolean("inMemoryScreen") ? robot : waitingForTheServer(robot);
    }

    /** Input travels through the X server and the window manager, and assertj-swing waits only for Swing's own queue. */
    private static Robot waitingForTheServer(Robot robot) {
        java.awt.Robot system = systemRobot();
        return (Robot) Proxy.newProxyInstance(
                Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, (proxy, method, arguments) -> {
                    try {
                        Object result = method.invoke(robot, arguments);
                        if (SENDS_INPUT.matcher(method.getName()).matches()) {
                            system.waitForIdle();
                        }
                        return result;
                    } catch (InvocationTargetException problem) {
                        throw problem.getCause();
                    }
                });
    }

    private static java.awt.Robot systemRobot() {
        try {
            return new java.awt.Robot();
        } catch (AWTException problem) {
            throw new IllegalStateException(problem);
        }
    }
}
