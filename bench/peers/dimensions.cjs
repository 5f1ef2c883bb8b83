// Two C++ agents trade one line a turn through dimensions-ai, with its web server off. Prints ns a turn.
const Dimensions = require("dimensions-ai");

const GAMES = 5000;

class Boulders extends Dimensions.Design {
  async initialize(match) {
    match.state = { game: 0, answers: 0 };
    await match.sendAll("turn 0");
  }

  async update(match, commands) {
    match.state.answers += commands.length;
    if (++match.state.game === GAMES) return Dimensions.Match.Status.FINISHED;
    await match.sendAll(`turn ${match.state.game}`);
  }

  async getResults(match) {
    return match.state;
  }
}

async function main(agent) {
  const off = { activateStation: false, observe: false, createBotDirectories: false };
  const dimension = Dimensions.create(new Boulders("boulders"), {
    ...off,
    loggingLevel: Dimensions.Logger.LEVEL.NONE,
  });
  const start = performance.now();
  const { answers } = await dimension.runMatch([agent, agent], { storeReplay: false, storeErrorLogs: false });
  if (answers !== 2 * GAMES) throw new Error(`dimensions-ai relayed ${answers} answers`);
  console.log(((performance.now() - start) * 1e6) / GAMES);
  process.exit(0);
}

main(process.argv[2]);
