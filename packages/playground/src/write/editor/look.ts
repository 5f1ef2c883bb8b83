import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

/** Colours code. editor.css gives each class its colour in both themes. */
export const colouring = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.self], class: "code-keyword" },
    { tag: [tags.string, tags.regexp], class: "code-string" },
    { tag: [tags.number, tags.bool, tags.null], class: "code-number" },
    { tag: tags.comment, class: "code-comment" },
    { tag: [tags.typeName, tags.className, tags.definition(tags.className)], class: "code-type" },
    {
      tag: [tags.variableName, tags.propertyName].flatMap((name) => [
        tags.function(name),
        tags.function(tags.definition(name)),
      ]),
      class: "code-call",
    },
  ]),
);
