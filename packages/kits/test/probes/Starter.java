import java.util.Arrays;
import java.util.List;
import java.util.Set;

public class Starter extends CardTableBot {
    private static final Action[] ANSWERS = {
        new Play(new Card(Suit.SPADES, 12), true),
        new Bet(9007199254740991L, -0.25, Arrays.asList(null, Suit.NO_TRUMPS)),
        new Say("A =🂡"),
        new Pass(),
    };
    private final double boldness = param("boldness", 1, 0, 9);
    private int turns;

    @Override
    public void init(Settings settings) {
        assert boldness == 2.5 && settings.rounds == 7 && settings.jokers && settings.pack == Pack.SHORT;
    }

    @Override
    public Action play(View view) {
        assert view.hand.equals(List.of(new Card(Suit.HEARTS, 14), new Card(Suit.NO_TRUMPS, 2)));
        assert !view.hand.get(0).equals(view.hand.get(1));
        assert view.led == null && view.myChips == -9007199254740991L && view.odds == 1.5e-7;
        assert view.isDealer && view.lastWords.equals("Hi é");
        assert view.bids.equals(List.of(Arrays.asList(3, null), List.of()));
        assert Set.copyOf(view.legalActions).equals(Set.of(new Pass(), new Play(new Card(Suit.SPADES, 3), false)));
        if (turns == 0) {
            System.out.println(view.hand.get(0) + " " + view.legalActions.get(0));
            drawSquare(1, 2, "red");
            drawLine(1, 2, 3, 4);
            drawLabel(5, 6, "a\"b");
        }
        return ANSWERS[turns++];
    }

    @Override
    public void end(Result result) {
        System.out.println(result.myScore + " " + result.theirScore);
    }

    public static void main(String[] args) {
        run(new Starter());
    }
}
