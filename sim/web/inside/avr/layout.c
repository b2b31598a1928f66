/* Has the compiler say where things lie in the firmware's Toy, and what its constants are. This is
 * only turned into assembly, from which `gather` takes the lines that begin with an arrow. */
#include "core/toy.h"
#include "games/cards/cards.h"
#include "games/coins/coins.h"
#include "games/duel/duel.h"
#include "games/safe/safe.h"

#define TELL(name, value) __asm__ volatile("\n-> " #name " %0" : : "n"(value))
#define IN_TOY(field) offsetof(Toy, field)
#define IN_STATE(type, field) (IN_TOY(open.state) + offsetof(type, field))
#define TELL_ITEM(text, game, ...) TELL(game, ITEM_##game);

void tell_layout(void) {
    TELL(toyBytes, sizeof(Toy));
    TELL(item, IN_TOY(open.item));
    TELL(isPlayed, IN_TOY(open.is_played));
    TELL(thinking, IN_TOY(open.shared.thinking));
    TELL(fourDigits, IN_TOY(open.shared.settings[SETTING_FOUR_DIGITS]));
    TELL(chosenRule, IN_TOY(open.shared.settings[SETTING_NIM_RULE]));
    TELL(lessons, IN_TOY(open.shared.score[0].lessons));
    TELL(idleBeats, IN_TOY(schedule.idle_beats));

    TELL(hitIsHinted, IN_STATE(Match, hinted));
    TELL(duelIsHinted, IN_STATE(Duel, match.hinted));
    TELL(coinsIsHinted, IN_STATE(Coins, hinted));
    TELL(safeIsHinted, IN_STATE(Safe, hinted));
    TELL(safeIsOver, IN_STATE(Safe, is_over));

    TELL(opponent, IN_STATE(Duel, versus.opponent));
    TELL(duelRecords, IN_TOY(open.shared.score[0].own_long));
    TELL(duelFair, FAIR);
    TELL(duelPeer, PEER);

    TELL(cardsPhase, IN_STATE(Cards, table.phase));
    TELL(cardsFound, PHASE_FOUND);

    TELL(stage, IN_STATE(Coins, stage));
    TELL(players, IN_STATE(Coins, players));
    TELL(replayed, IN_STATE(Coins, replayed));
    TELL(pace, IN_STATE(Coins, pace));
    TELL(rule, IN_STATE(Coins, record.rule));
    TELL(start, IN_STATE(Coins, record.start));
    TELL(moveCount, IN_STATE(Coins, record.count));
    TELL(moves, IN_STATE(Coins, record.moves));
    TELL(moveRow, offsetof(NimMove, row));
    TELL(moveCoins, offsetof(NimMove, count));
    TELL(moveBytes, sizeof(NimMove));
    TELL(memory, IN_STATE(Coins, kenta));
    TELL(kentaBytes, sizeof(Kenta));
    TELL(coinsLevel, IN_TOY(open.shared.score[0].own_bytes[0]));

    TELL(choosingP2, COINS_CHOOSING_P2);
    TELL(toyPausing, COINS_TOY_PAUSING);
    TELL(toyMarking, COINS_TOY_MARKING);
    TELL(coinsOver, COINS_OVER);
    TELL(trainingPace, TRAINING_PACE);
    TELL(person, PLAYER_PERSON);
    TELL(kazuo, PLAYER_KAZUO);
    TELL(kazuko, PLAYER_KAZUKO);
    TELL(kenta, PLAYER_KENTA);
    TELL(peer, PLAYER_PEER);
    TELL(coinsALevel, PEER_COINS_A_LEVEL);
    TELL(lastCoinLoses, NIM_LAST_LOSES);
    TELL(mostCalls, MAX_CALLS);
    TELL(mostListed, MAX_LISTED);

    CHOSEN_ITEMS(TELL_ITEM)
}
