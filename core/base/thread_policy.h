#pragma once

namespace miradas {

/// GNU OpenMP's threads spin for milliseconds while they wait for each other. When another program holds one
/// core, the thread they wait for cannot run meanwhile, and a model takes seven times as long. The library
/// reads its setting only as it loads, so this sets it and starts the program again in the same process.
/// It returns if the user has made a setting, or where there is nothing to set.
void shortenThreadSpinning(char** argv);

} // namespace miradas
