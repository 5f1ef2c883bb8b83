// What Arena links into every C++ bot that it builds as WebAssembly, so that the bot behaves as it does on Linux.
#include "exceptions.h"
#include "rand.h"
#include "start.h"
