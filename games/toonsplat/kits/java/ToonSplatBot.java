import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The rules of ToonSplat, and the class that a Java bot extends. Keep this file beside your bot, with
 * ArenaKit.java, which has random, param(), end() and ArenaMatch.timeLeftMs().
 *
 * <pre>{@code
 * public class Corners extends ToonSplatBot {
 *     public void init(View view) {
 *         move(0, 9, 0);
 *     }
 *
 *     public static void main(String[] args) {
 *         run(new Corners());
 *     }
 * }
 * }</pre>
 *
 * <p>Play it with `python3 judge.py Corners.java random replay.json`, then drop replay.json on viewer.html.
 *
 * <p>Two teams of 8 botlets paint a 10 by 10 board for 100 ticks. A match may set other numbers, which are in
 * the View. x grows to the right and y downwards, from 0. Botlets are numbered from 0 too.
 *
 * <p>Your botlets all start at (0, 0) and theirs in the opposite corner. That holds in either seat, because the
 * second seat sees and commands the board turned half round. No square is painted at the start. Botlets pass
 * through each other, and any number can share a square.
 *
 * <p>Each botlet has a queue of targets, which you fill with move(). On every tick:
 *
 * <ol>
 *   <li>Both bots' tick() is called. Neither sees the other's orders or queues.
 *   <li>Each botlet that has a target takes one step towards its first, never diagonally. If it then stands on
 *       that target, the target leaves the queue. Only one leaves a tick, so a target on the botlet's own
 *       square makes it wait a tick. A botlet with no target stays where it is.
 *   <li>Each square with botlets on it turns the colour of the team that has more there, or loses its paint if
 *       the numbers are equal. The other squares stay as they are.
 *   <li>Each team scores a point for every square in its colour.
 * </ol>
 *
 * <p>The higher score after the last tick wins, and equal scores draw. You forfeit the match if you crash, run
 * out of time, or name a botlet or square that does not exist. By default you have 10 seconds to start, init()
 * included, and then a clock of 5 seconds that gains 0.1 seconds a tick.
 */
public abstract class ToonSplatBot extends ArenaKit {
    /** The states of a square. */
    public enum Paint {
        THEIRS,
        NONE,
        MINE
    }

    /** The ways to walk to a target. */
    public enum Mode {
        /** Across until x matches, then up or down. */
        HORIZONTAL_FIRST,
        /** Up or down until y matches, then across. */
        VERTICAL_FIRST,
        /** Along a random shortest path, each as likely as any other. */
        RANDOM
    }

    /** A square. Two are equal if they have the same x and y. */
    public static class Point {
        public final int x;
        public final int y;

        public Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public final boolean equals(Object other) {
            return other instanceof Point && ((Point) other).x == x && ((Point) other).y == y;
        }

        @Override
        public final int hashCode() {
            return y * 1021 + x;
        }

        @Override
        public String toString() {
            return "(" + x + ", " + y + ")";
        }
    }

    /** A square that a botlet will walk to, and how. */
    public static final class Target extends Point {
        public final Mode mode;

        public Target(int x, int y, Mode mode) {
            super(x, y);
            this.mode = mode;
        }
    }

    /** The position before a tick. Each tick has a new one, so you may keep it or change it. */
    public static final class View {
        /** The board's width and height. */
        public int size;
        /** How many botlets a team has. */
        public int botlets;
        /** How many ticks the match has. */
        public int ticks;
        /** The number of this tick, from 0. */
        public int tick;
        public int myScore;
        public int theirScore;
        /** Row by row: square y * size + x. */
        public Paint[] board;
        /** Where each of your botlets stands. */
        public Point[] mine;
        /** Where each of theirs stands. */
        public Point[] theirs;
        /** Each of your botlets' targets, the next one first. */
        public List<List<Target>> queues = new ArrayList<>();

        /** The starting position. */
        public View(int size, int botlets, int ticks) {
            this.size = size;
            this.botlets = botlets;
            this.ticks = ticks;
            board = new Paint[size * size];
            mine = new Point[botlets];
            theirs = new Point[botlets];
            Arrays.fill(board, Paint.NONE);
            Arrays.fill(mine, new Point(0, 0));
            Arrays.fill(theirs, new Point(size - 1, size - 1));
            for (int botlet = 0; botlet < botlets; botlet++) queues.add(new ArrayList<>());
        }

        /** The paint on a square. Off the board it is Paint.NONE. */
        public Paint paintAt(int x, int y) {
            return x >= 0 && x < size && y >= 0 && y < size ? board[y * size + x] : Paint.NONE;
        }

        /**
         * The forward model: a position that a search can copy and step. Squares are indices, y * size + x. It is
         * inside View, so that it does not hide a Position of a bot's own. Read the fields, but leave changes to
         * the methods, which keep count of the paint.
         *
         * <pre>{@code
         * View.Position now = new View.Position(view);
         * View.Position future = now.clone(); // this allocates, so do it once
         * future.copyFrom(now).step(myTargets, now.theirs); // these do not
         * }</pre>
         */
        public static final class Position {
            public final int size;
            public final int botlets;
            public final int ticks;
            public int tick;
            public int myScore;
            public int theirScore;
            /** How many squares are in your colour. */
            public int myPainted;
            public int theirPainted;
            public final Paint[] board;
            /** The square of each of your botlets. */
            public final int[] mine;
            public final int[] theirs;

            /** During a step, my botlets minus theirs on each square. Otherwise all zero. */
            private final int[] majority;

            /** The position that a view shows. */
            public Position(View view) {
                this(view.size, view.botlets, view.ticks);
                load(view);
            }

            private Position(int size, int botlets, int ticks) {
                this.size = size;
                this.botlets = botlets;
                this.ticks = ticks;
                board = new Paint[size * size];
                majority = new int[size * size];
                mine = new int[botlets];
                theirs = new int[botlets];
            }

            /** Becomes the position that a view with the same settings shows. */
            public Position load(View view) {
                checkSettings(view.size, view.botlets);
                tick = view.tick;
                myScore = view.myScore;
                theirScore = view.theirScore;
                for (int square = 0; square < board.length; square++) paint(square, view.board[square]);
                for (int botlet = 0; botlet < botlets; botlet++) {
                    mine[botlet] = view.mine[botlet].y * size + view.mine[botlet].x;
                    theirs[botlet] = view.theirs[botlet].y * size + view.theirs[botlet].x;
                }
                return this;
            }

            /** Becomes a copy of a position with the same settings. */
            public Position copyFrom(Position other) {
                checkSettings(other.size, other.botlets);
                tick = other.tick;
                myScore = other.myScore;
                theirScore = other.theirScore;
                myPainted = other.myPainted;
                theirPainted = other.theirPainted;
                System.arraycopy(other.board, 0, board, 0, board.length);
                System.arraycopy(other.mine, 0, mine, 0, botlets);
                System.arraycopy(other.theirs, 0, theirs, 0, botlets);
                return this;
            }

            /** A new copy. Unlike the other methods, this allocates. */
            @Override
            public Position clone() {
                return new Position(size, botlets, ticks).copyFrom(this);
            }

            /**
             * Plays one tick. Each botlet takes one step towards its target, across before up or down, so its own
             * square means staying.
             *
             * @throws IllegalArgumentException unless each botlet has a square of the board. Nothing has changed then.
             */
            public Position step(int[] myTargets, int[] theirTargets) {
                checkTargets(myTargets);
                checkTargets(theirTargets);
                // Both teams move before any square is painted, so neither gains by going first.
                for (int botlet = 0; botlet < botlets; botlet++) {
                    int myNext = towards(mine[botlet], myTargets[botlet]);
                    int theirNext = towards(theirs[botlet], theirTargets[botlet]);
                    mine[botlet] = myNext;
                    theirs[botlet] = theirNext;
                    majority[myNext]++;
                    majority[theirNext]--;
                }
                for (int square : mine) paint(square, winnerOf(square));
                for (int square : theirs) paint(square, winnerOf(square));
                for (int botlet = 0; botlet < botlets; botlet++) majority[mine[botlet]] = majority[theirs[botlet]] = 0;
                myScore += myPainted;
                theirScore += theirPainted;
                tick++;
                return this;
            }

            private int towards(int from, int target) {
                int across = target % size - from % size;
                return from + (across != 0 ? Integer.signum(across) : Integer.signum(target - from) * size);
            }

            private Paint winnerOf(int square) {
                return majority[square] > 0 ? Paint.MINE : majority[square] < 0 ? Paint.THEIRS : Paint.NONE;
            }

            private void paint(int square, Paint after) {
                Paint before = board[square];
                board[square] = after;
                myPainted += (after == Paint.MINE ? 1 : 0) - (before == Paint.MINE ? 1 : 0);
                theirPainted += (after == Paint.THEIRS ? 1 : 0) - (before == Paint.THEIRS ? 1 : 0);
            }

            private void checkSettings(int otherSize, int otherBotlets) {
                if (otherSize == size && otherBotlets == botlets) return;
                throw new IllegalArgumentException("this Position has size " + size + " and " + botlets
                        + " botlets, but the other has size " + otherSize + " and " + otherBotlets);
            }

            private void checkTargets(int[] targets) {
                if (targets.length < botlets) {
                    throw new IllegalArgumentException(
                            "step needs a target for each of the " + botlets + " botlets, got " + targets.length);
                }
                for (int botlet = 0; botlet < botlets; botlet++) {
                    if (targets[botlet] >= 0 && targets[botlet] < board.length) continue;
                    throw new IllegalArgumentException("step expected a square from 0 to " + (board.length - 1)
                            + " as a target, got " + targets[botlet]);
                }
            }
        }
    }

    /** Called once before the first tick, if you define it. It may give orders. */
    public void init(View view) {}

    /** Called on every tick, if you define it. Give orders with move() and cancelAllOperations(). */
    public void tick(View view) {}

    /** Adds a target to the end of a botlet's queue, which holds as many as the match has ticks. */
    public final void move(int botlet, int x, int y, Mode mode) {
        orders.add("move " + botlet + " " + x + " " + y + " " + mode.ordinal());
    }

    /** The same, with Mode.HORIZONTAL_FIRST. */
    public final void move(int botlet, int x, int y) {
        move(botlet, x, y, Mode.HORIZONTAL_FIRST);
    }

    /** Empties a botlet's queue. Call it before move() to change a botlet's course at once. */
    public final void cancelAllOperations(int botlet) {
        orders.add("cancel " + botlet);
    }

    /** Marks a square in the viewer, for this tick. A colour is a CSS name or "#rrggbb", and may be left out. */
    public static void drawSquare(Point square, String... color) {
        ArenaMatch.draw("square", square.x, square.y, "", color);
    }

    /** Draws a line between two squares in the viewer, for this tick. */
    public static void drawLine(Point from, Point to, String... color) {
        ArenaMatch.draw("line", from.x, from.y, ",\"x2\":" + to.x + ",\"y2\":" + to.y, color);
    }

    /** Writes up to 40 characters on a square in the viewer, for this tick. */
    public static void drawLabel(Point square, Object text, String... color) {
        ArenaMatch.draw("label", square.x, square.y, ",\"text\":" + ArenaMatch.toJson(String.valueOf(text)), color);
    }

    /** The steps between two squares. */
    public static int distance(Point from, Point to) {
        return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
    }

    /** The two to four squares next to a point on a board of this size, in the order right, down, left, up. */
    public static List<Point> neighbours(Point point, int size) {
        int x = point.x;
        int y = point.y;
        Point[] all = {new Point(x + 1, y), new Point(x, y + 1), new Point(x - 1, y), new Point(x, y - 1)};
        List<Point> around = new ArrayList<>(4);
        for (Point next : all) {
            if (next.x >= 0 && next.x < size && next.y >= 0 && next.y < size) around.add(next);
        }
        return around;
    }

    /** A square's index in View.board. */
    public static int toSquare(Point point, int size) {
        return point.y * size + point.x;
    }

    /** The reverse of toSquare(). */
    public static Point toPoint(int square, int size) {
        return new Point(square % size, square / size);
    }

    /** Plays a match with this bot, and then ends the program. Call it from main(). */
    public static void run(ToonSplatBot bot) {
        ArenaMatch.Fields settings = ArenaMatch.begin("toonsplat", bot);
        int size = settings.number();
        int botlets = settings.number();
        int ticks = settings.number();
        bot.init(new View(size, botlets, ticks));
        bot.orders.add(0, "ready");
        while (true) {
            ArenaMatch.send(bot.orders.isEmpty() ? "pass" : String.join(" ", bot.orders));
            bot.orders.clear();
            bot.tick(readView(ArenaMatch.nextTurn(bot), new View(size, botlets, ticks)));
        }
    }

    // ==== The rest is the kit's own workings. You need not read it. ========================================

    private final List<String> orders = new ArrayList<>();

    private static View readView(ArenaMatch.Fields fields, View view) {
        view.tick = fields.turn;
        view.myScore = fields.number();
        view.theirScore = fields.number();
        String letters = fields.word();
        Paint[] paints = Paint.values();
        for (int square = 0; square < view.board.length; square++) {
            view.board[square] = paints["T.M".indexOf(letters.charAt(square))];
        }
        for (Point[] team : new Point[][] {view.mine, view.theirs}) {
            for (int botlet = 0; botlet < team.length; botlet++) {
                team[botlet] = new Point(fields.number(), fields.number());
            }
        }
        for (List<Target> queue : view.queues) {
            for (int left = fields.number(); left > 0; left--) {
                queue.add(new Target(fields.number(), fields.number(), Mode.values()[fields.number()]));
            }
        }
        return view;
    }

    static {
        ArenaMatch.openEarly("toonsplat");
    }
}
