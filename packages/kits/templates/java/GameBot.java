import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The types of {{title}}, and the class that a Java bot extends. Keep this file beside your bot, with
 * ArenaValues.java and ArenaKit.java, which has random, param() and ArenaMatch.timeLeftMs().
 *
 * <p>You forfeit the match if you crash, run out of time, or return an action that is not legal. There is nothing
 * to change in this file: tournaments build your bot with their own copy.
 */
public abstract class {{botClass}} extends ArenaKit {
    {{types}}

    /** How the match ended for you. A score may have a fraction. */
    public static final class Result {
        /** "win", "loss" or "draw". */
        public final String outcome;
        public final double myScore;
        public final double theirScore;

        public Result(String outcome, double myScore, double theirScore) {
            this.outcome = outcome;
            this.myScore = myScore;
            this.theirScore = theirScore;
        }
    }

    /** Called once before the first turn, if you define it. Its time counts as start-up. */
    public void init(Settings settings) {}

    {{aboutPlay}}
    public abstract {{action}} play(View view);

    /** Called when the match is over, if you define it, say to print totals. It must be quick. */
    public void end(Result result) {}

    /** Marks a square of the game's picture, for this turn. A colour is a CSS name or "#rrggbb", or left out. */
    public static void drawSquare(int x, int y, String... color) {
        ArenaMatch.draw("square", x, y, "", color);
    }

    /** Draws a line between two squares of the game's picture, for this turn. */
    public static void drawLine(int x, int y, int toX, int toY, String... color) {
        ArenaMatch.draw("line", x, y, ",\"x2\":" + toX + ",\"y2\":" + toY, color);
    }

    /** Writes up to 40 characters on a square of the game's picture, for this turn. */
    public static void drawLabel(int x, int y, Object text, String... color) {
        ArenaMatch.draw("label", x, y, ",\"text\":" + ArenaMatch.toJson(String.valueOf(text)), color);
    }

    /** Plays a match with this bot, and then ends the program. Call it from main(). */
    public static void run({{botClass}} bot) {
        bot.init(ArenaWire.readSettings(new ArenaValues(ArenaMatch.begin("{{name}}", bot))));
        ArenaMatch.send("ready");
        while (true) {
            ArenaValues line = new ArenaValues(ArenaMatch.nextTurn(bot));
            {{action}} action = bot.play(ArenaWire.readView(line));
            {{checkAction}}
            {{writeAction}}
            ArenaMatch.send(line.answer());
        }
    }

    // ==== The rest is the kit's own workings. You need not read it. ========================================

    @Override
    final void readEnd(ArenaMatch.Fields fields) {
        end(new Result(fields.word(), Double.parseDouble(fields.word()), Double.parseDouble(fields.word())));
    }

    private static final class ArenaWire {
        {{wire}}
    }

    static {
        ArenaMatch.openEarly("{{name}}");
    }
}
