/** Has its own use for each name of the kit's search. */
public class OwnNames extends ToonSplatBot {
    private int timeLeftMs() {
        return 2;
    }

    private static String wholeParam(String name, int value, int min, int max) {
        return name;
    }

    @Override
    public void tick(View view) {
        move(wholeParam("", 0, 0, 0).length(), new Position().x, timeLeftMs());
    }

    public static void main(String[] args) {
        run(new OwnNames());
    }
}

class Position {
    int x = 1;
}
