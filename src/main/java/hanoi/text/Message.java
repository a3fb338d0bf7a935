package hanoi.text;

/**
 * Sentences for the user that may point to a flag. The console names the flag in brackets. The window and a student's
 * feedback have no flags, so they show the text without it.
 */
public record Message(String text, String withFlags) {
    public static Message of(String text) {
        return new Message(text, text);
    }

    /** Names a flag here, such as "--trust", for the console alone. */
    public Message flag(String flag) {
        return new Message(text, withFlags + " (" + flag + ")");
    }

    public Message then(String more) {
        return then(of(more));
    }

    public Message then(Message more) {
        return new Message(text + more.text, withFlags + more.withFlags);
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }
}
