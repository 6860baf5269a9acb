#include "test_program.h"

#include <iostream>

int main(int argc, char** argv) {
    const auto& functions = swapgrid::tests::mainFunctions();
    const auto found = functions.find(argc > 1 ? argv[1] : "");
    if (found == functions.end()) {
        std::cerr << "Usage: " << argv[0] << " TEST [Qt Test's arguments]\nTEST is one of:\n";
        for (const auto& [name, function] : functions)
            std::cerr << "  " << name << '\n';
        return 2;
    }
    argv[1] = argv[0];
    return found->second(argc - 1, argv + 1);
}
