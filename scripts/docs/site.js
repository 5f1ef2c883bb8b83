// TypeDoc's search takes these signs for operators, and so would find nothing for "--seed" or "round-robin".
document.addEventListener(
  "input",
  ({ target }) => {
    if (target.id === "tsd-search-input") target.value = target.value.replace(/[-+:^~]/g, " ");
  },
  { capture: true },
);
