#include "asterion/career/chronicle.hpp"

#include "asterion/world/queries.hpp"
#include "judging.hpp"
#include "keys.hpp"

namespace asterion::career {
namespace {

constexpr Ticks between_looks = ticks_per_second / 4;

Counts without_zeros(Counts counts) {
    std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
    return counts;
}

} // namespace

Chronicle::Chronicle(const Run& run) : ticks_(run.ticks), retries_(run.retries) {
    notes_.depth.whole = run.world.tick == 0;
    notes_.run.whole = run.ticks == 0 && run.depth == 1;
    above_ = notes_.run;
}

void Chronicle::observe(const Run& run, const Events& events) {
    if (run.ticks == ticks_) return; // A finished run stands still.
    catch_up(run);
    // Feats and tablets are of things that rules 1 lacks, or would give away.
    const bool judged = run.rules().switches.journey;
    for (const Event& event : events) {
        note(run, event);
        if (!judged) continue;
        judge_feats(run, notes_, event, feats_);
        for (const Meeting meeting : every<Meeting>) {
            if (is_meeting(meeting, run, notes_, event))
                seen_[index_of(TabletKind::meeting)].set(index_of(meeting));
        }
    }
    if (judged && (run.world.tick % between_looks == 1 || events.has(EventKind::offered)))
        look_around(run.world);
}

void Chronicle::catch_up(const Run& run) {
    if (std::exchange(retries_, run.retries) != run.retries) notes_ = {.run = above_};
    ticks_ = run.ticks;
    for (Deeds* deeds : {&notes_.run, &notes_.depth}) {
        ++deeds->ticks;
        deeds->sprinted = deeds->sprinted || run.world.hero.gait == Gait::sprint;
    }
}

void Chronicle::note(const Run& run, const Event& event) {
    ++notes_.run.events[index_of(event.kind)];
    ++notes_.depth.events[index_of(event.kind)];
    notes_.latest[index_of(event.kind)] = run.ticks;
    const auto value = static_cast<std::size_t>(event.value);
    switch (event.kind) {
    case EventKind::harmed: note_wound(run, event.as<Weapon>()); break;
    case EventKind::blow_ended: notes_.blow = {}; break;
    case EventKind::hero_died: ++deaths_[value]; break;
    case EventKind::rescued: saved_.set(value); break;
    case EventKind::crafted:
    case EventKind::set:
    case EventKind::threw: seen_[index_of(TabletKind::device)].set(value); break;
    case EventKind::descended:
        above_ = notes_.run;
        notes_ = {.run = above_};
        break;
    default: break;
    }
}

void Chronicle::note_wound(const Run& run, Weapon weapon) {
    Blow& blow = notes_.blow;
    if (blow.wounds == 0 || blow.wounds == std::ssize(blow.weapons))
        blow = {.depth = run.depth, .first = run.ticks};
    blow.weapons[static_cast<std::size_t>(blow.wounds++)] = weapon;
    blow.last = run.ticks;
    if (blow.wounds >= best_.wounds) best_ = blow;
    ++wounds_[index_of(weapon)];
    for (Deeds* deeds : {&notes_.run, &notes_.depth}) {
        ++deeds->wounds[index_of(weapon)];
        if (blow.wounds == 2) ++deeds->chains;
    }
}

void Chronicle::look_around(const World& world) {
    const auto see = [&](TabletKind kind, auto subject) {
        seen_[index_of(kind)].set(index_of(subject));
    };
    const Tile here = tile_of(world.hero.position);
    const int reach = sight_radius_of(world);
    for (int y = here.y - reach; y <= here.y + reach; ++y) {
        for (int x = here.x - reach; x <= here.x + reach; ++x) {
            if (in_view(world, {x, y})) see(TabletKind::thing, world.level.at({x, y}));
        }
    }
    for (const Rig& rig : world.rigs) {
        if (rig.weapon == Weapon::talos && in_view(world, tile_of(rig.position)))
            see(TabletKind::thing, Terrain::plinth);
    }
    if (world.level.omen) see(TabletKind::omen, *world.level.omen);
    for (const Relic relic : world.hero.satchel.relics) {
        see(TabletKind::relic, relic);
    }
    if (!world.offer) return;
    for (const Relic relic : world.offer->relics) {
        see(TabletKind::relic, relic);
    }
}

std::optional<Blow> Chronicle::best_blow() const {
    return best_.wounds > 0 ? std::optional(best_) : std::nullopt;
}

std::vector<int> Chronicle::saved() const {
    std::vector<int> saved;
    for (int who = 0; who < athenian_count; ++who) {
        if (saved_[static_cast<std::size_t>(who)]) saved.push_back(who);
    }
    return saved;
}

Earnings Chronicle::earnings(const Run& run, std::string id) const {
    const bool won = run.outcome() == Outcome::won;
    const JourneyRules& journey = run.rules().journey;
    Counts highs =
        won && run.mode != Mode::flight ? highs_of_win(journey.year, journey.kit) : Counts{};
    highs[keys::best_chain] = best_.wounds;
    for (const int who : saved()) {
        highs[keys::saved(who)] = 1;
    }
    for (std::size_t i = 0; i < feat_count; ++i) {
        highs[keys::of(feats()[i])] = feats_[i];
    }
    for (const Tablet& tablet : tablets()) {
        if (seen_[index_of(tablet.kind)][static_cast<std::size_t>(tablet.subject)])
            highs[keys::of(tablet)] = 1;
    }

    Counts totals{{keys::runs, run.ticks > 0}, {keys::wins, won}, {keys::ticks, run.ticks}};
    for (const Outcome outcome : every<Outcome>) {
        totals[keys::deaths(outcome)] = deaths_[index_of(outcome)];
    }
    for (const Weapon weapon : every<Weapon>) {
        totals[keys::wounds(weapon)] = wounds_[index_of(weapon)];
    }

    const bool ended = run.outcome() != Outcome::playing;
    Earnings earned{.run = std::move(id),
                    .over = ended && !can_retry(run),
                    .highs = without_zeros(std::move(highs)),
                    .totals = without_zeros(std::move(totals))};
    if (ended && run.mode == Mode::daily) earned.days.insert(run.seed.text);
    return earned;
}

} // namespace asterion::career
