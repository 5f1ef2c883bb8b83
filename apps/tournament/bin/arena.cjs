#!/usr/bin/env node
require("../dist/arena.cjs");
