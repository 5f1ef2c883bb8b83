import { addClang, hasClang } from "@arena/runner/internal";
import { Argument } from "commander";
import { defineCommand } from "../help";
import { interrupted } from "../interrupt";
import { notice, plain, print } from "../terminal/print";

async function add(): Promise<void> {
  const wasThere = hasClang();
  if (!wasThere) notice("Having npm fetch the compiler, which takes 104 MB on disk...");
  const folder = plain(await addClang(interrupted));
  print(`${wasThere ? "The C++ compiler is already in" : "Added the C++ compiler, in"} ${folder}`);
}

export const command = defineCommand("add", {
  summary: "add the compiler that makes C++ into WebAssembly",
  details:
    "With it, C++ bots play in WebAssembly's sandbox, and a contest's editor offers C++. It is added once " +
    "for this user, and a contest that is running finds it.",
  examples: ["cpp"],
})
  .addArgument(new Argument("<part>", "what to add").choices(["cpp"]))
  .action(add);
