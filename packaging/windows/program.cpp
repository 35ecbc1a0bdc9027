#include "entry.hpp"

int main(int argc, char** argv) {
    return asterion_main(argc, argv);
}
