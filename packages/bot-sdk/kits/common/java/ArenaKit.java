import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * What bots of every game have. Keep this file beside your bot. There is nothing to change in it: tournaments
 * build your bot with their own copy.
 *
 * <p>Print as you like: System.out and System.err go to your log, which the viewer shows turn by turn.
 * Standard input is empty.
 */
public abstract class ArenaKit {
    /** Your own generator, seeded by the match. Math.random() is seeded too, but new Random() is not. */
    public static final SeededRandom random = new SeededRandom(0);

    /** The milliseconds added to your clock each turn. A bot that never takes longer cannot lose on time. */
    public static int turnMs() {
        return ArenaMatch.turnMs;
    }

    /**
     * Declares a number that `arena tune` can improve and that users can set, as in Mine.java@boldness=7.
     * Call it before the first turn: for a field, or in init().
     *
     * @return the value that was set, which may have a fraction, or else the default
     */
    public static double param(String name, double defaultValue, double min, double max) {
        return ArenaMatch.declare(name, defaultValue, min, max, "");
    }

    /** Called when the match is over, if you define it, say to print totals. It must be quick. */
    public void end(Result result) {}

    /** The kit's own. A game whose scores may have fractions replaces it, with a Result and an end() of its own. */
    void readEnd(ArenaMatch.Fields fields) {
        end(new Result(fields.word(), fields.number(), fields.number()));
    }

    /** How the match ended for you. */
    public static final class Result {
        /** "win", "loss" or "draw". */
        public final String outcome;
        public final int myScore;
        public final int theirScore;

        public Result(String outcome, int myScore, int theirScore) {
            this.outcome = outcome;
            this.myScore = myScore;
            this.theirScore = theirScore;
        }
    }

    /** A seeded generator (sfc32) that gives the same numbers on every machine, and in every kit. */
    public static final class SeededRandom {
        private int a;
        private int b;
        private int c;
        private int counter;

        /** The seed is a whole number below 2^53. */
        public SeededRandom(long seed) {
            restart(seed);
        }

        /** A number from 0 up to, but not including, 1. */
        public double next() {
            int bits = a + b + counter++;
            a = b ^ (b >>> 9);
            b = c * 9;
            c = Integer.rotateLeft(c, 21) + bits;
            return Integer.toUnsignedLong(bits) / 4294967296.0;
        }

        /** A whole number from 0 up to, but not including, the bound. */
        public int nextInt(int bound) {
            return (int) (next() * bound);
        }

        /** True with the given probability. */
        public boolean chance(double probability) {
            return next() < probability;
        }

        /** One of the numbers, each as likely as the others: pick(1, 2, 4). */
        public int pick(int... numbers) {
            return numbers[indexBelow(numbers.length)];
        }

        /** One of the items, each as likely as the others. */
        public <Item> Item pick(List<Item> items) {
            return items.get(indexBelow(items.size()));
        }

        /** A list of the items in a random order. */
        public <Item> List<Item> shuffled(Collection<Item> items) {
            List<Item> copy = new ArrayList<>(items);
            for (int last = copy.size() - 1; last > 0; last--) Collections.swap(copy, last, nextInt(last + 1));
            return copy;
        }

        private int indexBelow(int count) {
            if (count == 0) throw new IndexOutOfBoundsException("cannot pick from an empty list");
            return nextInt(count);
        }

        private void restart(long seed) {
            a = 0;
            b = (int) seed;
            c = (int) (seed >>> 32);
            counter = 1;
            for (int warmUp = 0; warmUp < 12; warmUp++) next();
        }
    }

    /** The match that is being played. Its methods are not ArenaKit's, so that none can clash with a bot's own. */
    public static final class ArenaMatch {
        /**
         * The milliseconds that you can still spend, counting down while you think. This is your whole clock, less
         * a small reserve, so spending all of it is safe but leaves only turnMs() for the next turn. With no clock,
         * it is what the game's usual clock would have left. Seeds do not reproduce the matches of a bot that acts
         * on it.
         *
         * <pre>{@code
         * double stopAt = 0.95 * ArenaMatch.timeLeftMs(); // spend a twentieth of it
         * while (ArenaMatch.timeLeftMs() > stopAt) improveThePlan();
         * }</pre>
         */
        public static synchronized double timeLeftMs() {
            if (mayAskTime) {
                mayAskTime = false;
                deadlineMs = System.nanoTime() / 1e6 + askTimeMs();
            }
            return Math.max(0, deadlineMs - System.nanoTime() / 1e6);
        }

        /** Like param(), for a number that can be set and tuned only to whole values. */
        public static int wholeParam(String name, int defaultValue, int min, int max) {
            return (int) declare(name, defaultValue, min, max, " whole");
        }

        // ==== The rest is the kit's own workings. You need not read it. ====================================
        // It has no lambdas, since the first one adds tens of milliseconds to the start of every match.

        private static final int BAD_USAGE = 2;
        private static final int WRONG_GAME = 78;
        private static final int SHOWN_FRAMES = 7;
        private static final int OUTSIDE_MATCH_MS = 1000;
        private static final int UNANSWERED_MS = 10;

        private static final Map<String, String> params = new HashMap<>();
        private static final OutputStream output = new FileOutputStream(FileDescriptor.out);
        private static final Log log = new Log();
        private static int turnMs = Integer.MAX_VALUE;
        private static BufferedReader input;
        private static Fields settings;
        private static String heldLine;
        private static boolean mayAskTime = true;
        private static double deadlineMs;

        private ArenaMatch() {}

        /**
         * Opens the match when the bot's class loads, so that its fields have their seed and parameters. That
         * would hang a test runner or JShell, which are known by their use of reflection.
         */
        static void openEarly(String game) {
            for (StackTraceElement frame : new Throwable().getStackTrace()) {
                if (frame.getClassName().contains(".reflect.")) return;
            }
            open(game);
        }

        /** Returns the game's settings, or exits if there is no match to play. */
        static Fields begin(String game, ArenaKit bot) {
            if (input == null) open(game);
            if (input == null) {
                String file = bot.getClass().getSimpleName() + ".java";
                stop(BAD_USAGE, "This is a bot for " + game + ", and a judge has to run it."
                        + " To play a match, try one of:\n  node arena.cjs match " + game + " " + file + " random"
                        + "\n  arena match " + game + " " + file + " random");
            }
            // A runner stops here when it only wants to know that the bot loads.
            if (settings == null) System.exit(0);
            return settings;
        }

        /** Returns what follows "turn" on the next such line. After the last, it tells the bot and exits. */
        static Fields nextTurn(ArenaKit bot) {
            for (String line = readLine(); line != null; line = readLine()) {
                Fields fields = new Fields(line);
                String kind = fields.word();
                if (kind.equals("turn")) {
                    // A turn's number is its field turn=N, or in a game that sends none, its first word.
                    int named = line.indexOf(" turn=");
                    fields.turn = (named < 0 ? fields : new Fields(line.substring(named + 6))).number();
                    log.beginTurn(fields.turn);
                    setThinking(true);
                    return fields;
                }
                if (kind.equals("end")) {
                    bot.readEnd(fields);
                    break;
                }
            }
            System.exit(0);
            return null;
        }

        static void send(String answer) {
            setThinking(false);
            System.out.flush();
            write(output, (answer + "\n").getBytes(StandardCharsets.UTF_8));
        }

        /** Writes a line to the log that is meant for the runner. */
        static void instruct(String line) {
            if (settings != null) log.writeLine(line);
        }

        /** `more` is the JSON of the shape's other members, each after a comma. */
        static void draw(String shape, int x, int y, String more, String[] color) {
            String colored = color.length > 0 && color[0] != null ? ",\"color\":" + toJson(color[0]) : "";
            instruct("@draw {\"shape\":\"" + shape + "\",\"x\":" + x + ",\"y\":" + y + more + colored + "}");
        }

        static String toJson(String text) {
            StringBuilder json = new StringBuilder("\"");
            // The viewer shows far less, and the runner reads no drawing from an overlong line.
            for (char letter : text.substring(0, Math.min(200, text.length())).toCharArray()) {
                if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') json.append(letter);
                else json.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
            }
            return json.append('"').toString();
        }

        private static double declare(String name, double defaultValue, double min, double max, String kind) {
            if (!name.matches("[A-Za-z_]\\w*")) {
                throw new IllegalArgumentException(
                        "a parameter's name is letters, digits and underscores, got \"" + name + "\"");
            }
            if (!(min <= defaultValue && defaultValue <= max)) {
                throw new IllegalArgumentException("the default of " + name + ", " + format(defaultValue)
                        + ", is not between its min " + format(min) + " and max " + format(max));
            }
            instruct("@param " + name + " " + defaultValue + " " + min + " " + max + kind);
            String value = params.get(name);
            return value == null ? defaultValue : Double.parseDouble(value);
        }

        private static String format(double number) {
            return number == (long) number ? Long.toString((long) number) : Double.toString(number);
        }

        /** Between turns the input is the main thread's, so no other may ask for the time then. */
        private static synchronized void setThinking(boolean isThinking) {
            mayAskTime = isThinking;
            deadlineMs = Double.NEGATIVE_INFINITY;
        }

        private static double askTimeMs() {
            if (settings == null) return OUTSIDE_MATCH_MS;
            write(output, "?time\n".getBytes(StandardCharsets.UTF_8));
            String line = readLine();
            if (line != null && line.startsWith("time ")) return Long.parseLong(new Fields(line.substring(5)).word());
            // No runner replies when a debugger feeds the bot a file.
            heldLine = line;
            return turnMs > 0 && turnMs < Integer.MAX_VALUE ? turnMs : UNANSWERED_MS;
        }

        private static void open(String game) {
            if (isOnTerminal()) return;
            input = new BufferedReader(
                    new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
            String greeting = readLine();
            if (greeting == null) {
                input = null;
                return;
            }
            takeStreams();
            Fields fields = new Fields(greeting);
            if (!(fields.word().equals("arena") && fields.word().equals("1") && fields.word().equals(game))) {
                stop(WRONG_GAME, "This bot plays " + game + ": it expected the greeting \"arena 1 " + game
                        + "\", got " + quote(greeting) + ".");
            }
            String start = readLine();
            if (start != null) readStart(start);
        }

        private static boolean isOnTerminal() {
            // From Java 22, there may be a console even where input is a pipe.
            if (Runtime.version().feature() < 22 && System.console() != null) return true;
            try {
                String device = new File("/dev/stdin").getCanonicalPath();
                return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
            } catch (IOException unknown) {
                return false;
            }
        }

        private static void takeStreams() {
            PrintStream printer = new PrintStream(log, true, StandardCharsets.UTF_8);
            System.setOut(printer);
            System.setErr(printer);
            System.setIn(new ByteArrayInputStream(new byte[0]));
            Thread.currentThread().setUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
                @Override
                public void uncaughtException(Thread thread, Throwable error) {
                    // The bot's other threads must not keep it alive, even if there is no memory for a report.
                    try {
                        report(error);
                    } finally {
                        Runtime.getRuntime().halt(1);
                    }
                }
            });
        }

        private static void readStart(String line) {
            Fields fields = new Fields(line);
            if (!fields.word().equals("start")) {
                stop(WRONG_GAME, "This bot expected a \"start\" line, got " + quote(line) + ".");
            }
            long seed = Long.parseLong(fields.word());
            random.restart(seed);
            seedMathRandom(seed);
            turnMs = fields.number();
            for (String word : line.split(" ")) {
                int equals = word.indexOf('=');
                if (equals > 0) params.put(word.substring(0, equals), word.substring(equals + 1));
            }
            settings = fields;
            log.beginTurn(-1);
            setThinking(true);
        }

        /** Java offers no way to do this, so the runner starts it with java.lang open to reflection. */
        private static void seedMathRandom(long seed) {
            try {
                Class<?> holder = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
                Field generator = holder.getDeclaredField("randomNumberGenerator");
                if (generator.trySetAccessible()) ((java.util.Random) generator.get(null)).setSeed(seed);
            } catch (ReflectiveOperationException changedInThisJava) {
                // The bot still plays, and `arena check` tells its author if it does not repeat itself.
            }
        }

        /** Logs an exception with the first few of the bot's own frames, since a forfeit quotes only so much. */
        private static void report(Throwable error) {
            List<StackTraceElement> own = new ArrayList<>();
            for (StackTraceElement frame : error.getStackTrace()) {
                if (frame.getModuleName() == null && own.size() < SHOWN_FRAMES) own.add(frame);
            }
            error.setStackTrace(own.toArray(new StackTraceElement[0]));
            log.endLine();
            System.err.print("Exception in thread \"main\" ");
            error.printStackTrace();
        }

        private static String readLine() {
            String held = heldLine;
            heldLine = null;
            try {
                return held != null ? held : input.readLine();
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }

        private static void write(OutputStream stream, byte[] bytes) {
            try {
                stream.write(bytes);
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }

        private static String quote(String line) {
            return "\"" + line.substring(0, Math.min(80, line.length())) + "\"";
        }

        private static void stop(int status, String message) {
            log.writeLine(message);
            System.exit(status);
        }

        /** A line's words, without the NAME=VALUE fields that any line may have. */
        static final class Fields {
            int turn;
            private final StringTokenizer words;

            Fields(String line) {
                words = new StringTokenizer(line);
            }

            String word() {
                while (words.hasMoreTokens()) {
                    String word = words.nextToken();
                    if (word.indexOf('=') < 0) return word;
                }
                return "";
            }

            int number() {
                return Integer.parseInt(word());
            }
        }

        /** Writes at once, so that a crash loses nothing, and states the turn only when there is text for it. */
        private static final class Log extends OutputStream {
            private final OutputStream errors = new FileOutputStream(FileDescriptor.err);
            private int turn;
            private boolean turnIsStated = true;
            private boolean lineIsOpen;

            synchronized void beginTurn(int number) {
                turn = number;
                turnIsStated = false;
            }

            synchronized void endLine() {
                if (lineIsOpen) ArenaMatch.write(errors, new byte[] {'\n'});
                lineIsOpen = false;
            }

            synchronized void writeLine(String line) {
                endLine();
                ArenaMatch.write(this, (line + "\n").getBytes(StandardCharsets.UTF_8));
            }

            @Override
            public void write(int letter) {
                write(new byte[] {(byte) letter}, 0, 1);
            }

            @Override
            public synchronized void write(byte[] bytes, int start, int length) {
                if (length == 0) return;
                if (!turnIsStated) {
                    turnIsStated = true;
                    writeLine("@turn " + turn);
                }
                lineIsOpen = bytes[start + length - 1] != '\n';
                ArenaMatch.write(errors, Arrays.copyOfRange(bytes, start, start + length));
            }
        }
    }
}
