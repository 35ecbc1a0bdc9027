// The player's own files, and what is said when they are bad.

#include "journey.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using ::testing::HasSubstr;

TEST_F(Journey, ADroppedLabyrinthIsPlayed) {
    stage().drop_file(folder.write("maze.txt", "My *own* [maze]\n#####\n#@.>#\n#####\n"));
    EXPECT_TRUE(reaches("play"));
    EXPECT_EQ(run().title, "My *own* [maze]");
}

TEST_F(Journey, ABadFileDroppedInPlayPausesAndSaysWhy) {
    start(quiet_room());
    stage().drop_file(folder.write("bad.txt", "#####\n#@#>#\n#####\n"));
    settle();
    EXPECT_EQ(scene(), "pause");
    EXPECT_THAT(std::string(context().toasts.showing()), HasSubstr("bad.txt"));
}

TEST_F(Journey, ALabyrinthInTheDataFolderIsInTheMenu) {
    std::filesystem::create_directories(data().labyrinth_folder());
    folder.write("labyrinths/mine.txt", "Three steps\n#####\n#@.>#\n#####\n");
    choose("Labyrinths");
    choose("Three steps");
    EXPECT_TRUE(reaches("play"));
}

TEST_F(Journey, AWarningFromTheDataFolderIsShown) {
    data().flush(); // Or the first launch may still write its own over this one.
    folder.write("settings.toml", "[audio]\nmusic = \"loud\"\n");
    launch();
    wait(1);
    EXPECT_THAT(std::string(context().toasts.showing()), HasSubstr("settings.toml:2"));
    EXPECT_FALSE(stage().idle());
}

TEST_F(Journey, AFileAddedWhileAwayIsListedOnReturning) {
    choose("Labyrinths");
    stage().interrupt();
    std::filesystem::create_directories(data().labyrinth_folder());
    folder.write("labyrinths/late.txt", "Latecomer\n#####\n#@.>#\n#####\n");
    highlight("Latecomer");
    std::filesystem::remove(folder / "labyrinths/late.txt");
    tap(Button::enter);
    EXPECT_THAT(std::string(context().toasts.showing()), HasSubstr("late.txt"));
    wait(2);
    EXPECT_NE(focus(), "Latecomer") << "a file that is gone leaves the list";
}

} // namespace
} // namespace asterion::test
