#pragma once

/// The one function that asterion.dll exports. It takes the arguments of `main`.
extern "C" int asterion_main(int argc, char** argv);
