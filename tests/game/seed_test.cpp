#include "asterion/game/seed.hpp"

#include <gtest/gtest.h>

namespace asterion {
namespace {

TEST(Seed, ANumberIsItself) {
    EXPECT_EQ(parse_seed(" 0042\r\n").value, 42U);
    EXPECT_EQ(parse_seed("0042").text, "42");
    EXPECT_EQ(parse_seed("18446744073709551615").value, 18446744073709551615U);
}

TEST(Seed, TextIgnoresCaseAndSurroundingBlanks) {
    EXPECT_EQ(parse_seed("  Red Thread\t").value, parse_seed("red thread").value);
    EXPECT_NE(parse_seed("red thread").value, parse_seed("thread red").value);
}

TEST(Seed, ItsTextGivesItAgain) {
    for (const char* text : {"7", "-7", "18446744073709551616", " Κνωσός ", "12 monkeys", " "}) {
        const Seed seed = parse_seed(text);
        EXPECT_EQ(parse_seed(seed.text).value, seed.value) << text;
    }
}

TEST(Seed, TheDailyOneTurnsAtMidnightUtc) {
    constexpr std::int64_t midnight = 1'772'323'200;
    EXPECT_EQ(daily_seed(midnight - 1).text, "2026-02-28");
    EXPECT_EQ(daily_seed(midnight).text, "2026-03-01");
    EXPECT_EQ(daily_seed(midnight + 86'399).value, parse_seed("2026-03-01").value);
}

} // namespace
} // namespace asterion
