import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The rules of Boulders, and the class that a Java bot extends. Keep this file beside your bot, with
 * ArenaKit.java, which has random, param(), end() and ArenaMatch.timeLeftMs().
 *
 * <pre>{@code
 * public class Patient extends BouldersBot {
 *     public int play(View view) {
 *         return view.stake >= 5 && view.mySticks > 0 ? DYNAMITE : random.pick(1, 2, 4);
 *     }
 *
 *     public static void main(String[] args) {
 *         run(new Patient());
 *     }
 * }
 * }</pre>
 *
 * <p>Play it with `python3 judge.py Patient.java random replay.json`, then drop replay.json on viewer.html.
 *
 * <p>Two brothers roll boulders down a mountain at a bank. In each game both choose a move in secret: a launch
 * position from 1 to 2,147,483,647, or 0 for dynamite.
 *
 * <ul>
 *   <li>The higher position wins if it is at most twice the lower: it squishes the other brother. Otherwise
 *       the lower wins: it crushes the bank first. So 2 beats 1, 4 beats 2, and 1 beats 4.
 *   <li>Dynamite beats any position, and uses up a stick. You have one stick for every full 100 games.
 *   <li>Equal positions draw, and so do two sticks of dynamite.
 *   <li>Dynamite with no stick left is a dud, which loses to anything. Two duds both lose, and nothing carries.
 * </ul>
 *
 * <p>A game's winner takes its stake: 1 point, plus 1 for each draw directly before it. A match is 5,000 games
 * unless it is set otherwise, and all are played. To win it you need more points than half the games. If
 * neither player has that many, it is drawn.
 *
 * <p>You forfeit the match if you crash, run out of time, or return a negative number. By default you have 10
 * seconds to start, init() included, and then a clock of 10 seconds that gains 2 milliseconds a game.
 */
public abstract class BouldersBot extends ArenaKit {
    public static final int DYNAMITE = 0;
    public static final int MAX_POSITION = Integer.MAX_VALUE;

    /** What you know before a game. Nothing that you do to it affects a later one. */
    public static final class View {
        /** How many games the match has. */
        public int games;
        /** The number of this game, from 0. */
        public int game;
        /** The points that its winner gets. */
        public int stake = 1;
        public int myPoints;
        public int theirPoints;
        public int mySticks;
        public int theirSticks;
        /** Your previous move, or -1 in the first game. */
        public int myLast = -1;
        /** Their previous move, or -1 in the first game. */
        public int theirLast = -1;
        /** All your moves so far, oldest first. The list grows as the match goes on, and is read-only. */
        public List<Integer> myHistory = Collections.emptyList();
        /** All of theirs. */
        public List<Integer> theirHistory = Collections.emptyList();

        /** The view before the first game. To test a bot, make one and set what you need. */
        public View(int games) {
            this.games = games;
            mySticks = theirSticks = games / 100;
        }
    }

    /** Called once before the first game, if you define it. Its time counts as start-up. */
    public void init(View view) {}

    /** Chooses this game's move: DYNAMITE, or a launch position from 1 to MAX_POSITION. */
    public abstract int play(View view);

    /** Whether a move wins against another, supposing that neither is a dud. */
    public static boolean beats(int move, int other) {
        if (move == other || other == DYNAMITE) return false;
        return move == DYNAMITE || (other < move && move <= 2L * other) || 2L * move < other;
    }

    /** The lowest position that beats this one: 2 for 1, 3 for 2, and otherwise 1 (also for 0 and -1). */
    public static int counterTo(int position) {
        return position == 1 || position == 2 ? position + 1 : 1;
    }

    /** Plays a match with this bot, and then ends the program. Call it from main(). */
    public static void run(BouldersBot bot) {
        int games = ArenaMatch.begin("boulders", bot).number();
        bot.init(new View(games));
        ArenaMatch.send("ready");
        List<Integer> mine = new ArrayList<>();
        List<Integer> theirs = new ArrayList<>();
        int move = -1;
        while (true) {
            ArenaMatch.Fields fields = ArenaMatch.nextTurn(bot);
            View view = new View(games);
            view.game = fields.turn;
            view.stake = fields.number();
            view.myPoints = fields.number();
            view.theirPoints = fields.number();
            view.mySticks = fields.number();
            view.theirSticks = fields.number();
            view.theirLast = fields.number();
            view.myLast = move;
            if (view.game > 0) {
                mine.add(move);
                theirs.add(view.theirLast);
            }
            view.myHistory = Collections.unmodifiableList(mine);
            view.theirHistory = Collections.unmodifiableList(theirs);
            move = bot.play(view);
            ArenaMatch.send(Integer.toString(move));
        }
    }

    static {
        ArenaMatch.openEarly("boulders");
    }
}
