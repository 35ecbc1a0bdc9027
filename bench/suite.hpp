#pragma once

#include "asterion/world/level.hpp"

#include <benchmark/benchmark.h>

#include <ctime>
#include <string>
#include <vector>

/// Benchmarks are named "measure/contender/subject"; report.py pairs them up by those names.
namespace asterion::bench {

struct Map {
    std::string name;
    Grid<Terrain> terrain;
};

/// The same `count` walkable tiles on every run. Going round several keeps the branch predictor
/// from learning one by heart.
std::vector<Tile> sample_tiles(const Map& map, int count);

/// Registers `body(state)`, which may keep a reference to anything that outlives the run.
template <class Body>
benchmark::internal::Benchmark* add(const std::string& name, Body body) {
    return benchmark::RegisterBenchmark(name.c_str(), std::move(body))
        ->Unit(benchmark::kMicrosecond);
}

/// The value below which lies that share of the samples.
double quantile(std::vector<double> samples, double share);

/// The CPU time that this process spends on `work()`.
template <class Work>
double cpu_milliseconds(Work work) {
    const std::clock_t began = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

void add_distance_fields(const Map& map);
void add_fields_of_view(const Map& map);
void add_generation();
void add_rules();
void add_frames();
void add_memory();
void add_stalls();

} // namespace asterion::bench
