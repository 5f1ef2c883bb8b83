import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringJoiner;

/** Reads the values on one line from the runner, and gathers those of the answer. Bots use none of it. */
final class ArenaValues {
    private static final String PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789._-";

    private final ArenaKit.ArenaMatch.Fields fields;
    private final StringJoiner answer = new StringJoiner(" ");

    ArenaValues(ArenaKit.ArenaMatch.Fields fields) {
        this.fields = fields;
    }

    int readInt() {
        return fields.number();
    }

    long readLong() {
        return Long.parseLong(fields.word());
    }

    double readDouble() {
        return Double.parseDouble(fields.word());
    }

    boolean readBoolean() {
        return fields.word().equals("1");
    }

    String readString() {
        return URLDecoder.decode(fields.word().substring(1), StandardCharsets.UTF_8);
    }

    boolean readIsPresent() {
        return fields.word().equals("some");
    }

    /** The place of the next word among these. */
    int readChoice(String[] words) {
        String word = fields.word();
        int index = Arrays.asList(words).indexOf(word);
        if (index < 0) {
            throw new IllegalStateException("this kit does not know the word \"" + word + "\". Get a new one.");
        }
        return index;
    }

    void writeWord(String word) {
        answer.add(word);
    }

    void writeInt(int value) {
        writeLong(value);
    }

    void writeLong(long value) {
        writeWord(Long.toString(value));
    }

    void writeDouble(double value) {
        writeWord(Double.toString(value));
    }

    void writeBoolean(boolean value) {
        writeWord(value ? "1" : "0");
    }

    void writeString(String value) {
        StringBuilder word = new StringBuilder("'");
        for (byte part : value.getBytes(StandardCharsets.UTF_8)) {
            if (PLAIN.indexOf(part) >= 0) word.append((char) part);
            else word.append('%').append(Integer.toHexString(0x100 | part & 0xff), 1, 3);
        }
        writeWord(word.toString());
    }

    void writeIsPresent(boolean isPresent) {
        writeWord(isPresent ? "some" : "none");
    }

    String answer() {
        return answer.toString();
    }
}
