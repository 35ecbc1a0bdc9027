#pragma once

#include "asterion/scenes/context.hpp"
#include "asterion/store/code.hpp"
#include "asterion/workshop/inspector.hpp"
#include "asterion/workshop/workbench.hpp"
#include "board.hpp"
#include "drafts.hpp"

#include <functional>

namespace asterion::scenes {

/// Where a document came from, and so where it is saved.
struct Provenance {
    std::string path{};                    ///< Empty until it has a file of its own.
    std::optional<std::string> contents{}; ///< What that file held, if it was read.
    std::string draft{};                   ///< The name of the draft that it was read from.
};

/// One labyrinth open in the editor: all that the editor's screens share.
class Desk {
public:
    Desk(Context& game, workshop::Document opened, Provenance provenance);
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    /// However the editor ends, the draft is kept.
    ~Desk();

    Context& context;
    workshop::Workbench bench;
    workshop::Inspector inspector;
    Board board;

    workshop::Document& document() { return bench.document(); }
    const workshop::Document& document() const { return bench.document(); }
    void change_options(const std::function<void(Labyrinth&)>& change);

    /// Looks for problems, and keeps the draft soon after each change.
    void tick();
    void keep_draft();
    bool is_saved() const { return saved_version_ == document().version(); }
    /// Asks first if a file would be replaced that is not the one that was opened, as it was.
    void save();
    /// Both close the editor, which must be on top once the changes asked for are made.
    void leave();
    void discard();

    /// Notes a win from the start, unless a faster one stands.
    void note_win(store::TimeToBeat time);
    /// Nothing, once the labyrinth is no longer the one that was beaten.
    std::optional<store::TimeToBeat> win() const;
    /// Needs `win`. What is worth sending is worth keeping, so one with no file yet is given one.
    void copy_code();

private:
    struct Proof {
        store::TimeToBeat time;
        std::uint64_t revision = 0;
        int rules = 1;
    };

    void recall_win();
    std::string path_by_title() const;
    void write(const std::string& path);
    void ask_to_replace(const std::string& path);

    Provenance provenance_;
    std::optional<std::uint64_t> saved_version_;
    std::uint64_t drafted_version_ = 0;
    Ticks undrafted_for_ = 0;
    std::optional<Proof> proof_;
};

} // namespace asterion::scenes
