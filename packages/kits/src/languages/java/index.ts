import templates from "../../../dist/templates.json";
import type { KitWriter } from "../../language";
import { fill, paragraphs } from "../../layout";
import { pascalCase, sentences } from "../../names";
import { typesOf } from "../../types";
import { JAVA_TYPES } from "../reserved";
import { aboutNull, comment, declare, escaped, forbidsNull, spell } from "./declarations";
import { wireOf } from "./wire";

const botClassOf = (game: string): string => `${pascalCase(game)}Bot`;

export const java: KitWriter = {
  mainFile: (game) => `${botClassOf(game)}.java`,

  write(game, mainFile) {
    const botClass = botClassOf(game.name);
    const types = typesOf(game, (name) => name === botClass || JAVA_TYPES(name));
    const { members, writeAction } = wireOf(types);
    const action = spell(types.action);
    const slots = {
      name: game.name,
      title: escaped(game.title),
      botClass,
      types: paragraphs(types.declared.map(declare)),
      action,
      aboutPlay: comment(sentences(types.aboutPlay, aboutNull(types.action)), 4),
      checkAction: forbidsNull(types.action) && 'Objects.requireNonNull(action, "play() returned null");',
      writeAction,
      wire: members,
      starterImports: action.startsWith("List<") && ["import java.util.List;", ""],
    };
    return {
      [mainFile]: fill(templates.java.game, slots),
      "ArenaKit.java": templates.java.common,
      "ArenaValues.java": templates.java.values,
      "Starter.java": fill(templates.java.starter, slots),
    };
  },
};
