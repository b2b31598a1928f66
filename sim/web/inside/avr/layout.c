/* Has the compiler say where things lie in the firmware's Toy, and what its constants are. This is
 * only turned into assembly, from which `gather` takes the lines that begin with an arrow. */
#include "core/toy.h"
#include "games/coins/coins.h"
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

    TELL(safeIsOver, IN_STATE(Safe, is_over));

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
    TELL(kenta, IN_STATE(Coins, kenta));
    TELL(kentaBytes, sizeof(Kenta));

    TELL(choosingP2, COINS_CHOOSING_P2);
    TELL(toyPausing, COINS_TOY_PAUSING);
    TELL(toyMarking, COINS_TOY_MARKING);
    TELL(coinsOver, COINS_OVER);
    TELL(trainingPace, TRAINING_PACE);
    TELL(person, PLAYER_PERSON);
    TELL(kazuo, PLAYER_KAZUO);
    TELL(kazuko, PLAYER_KAZUKO);
    TELL(lastCoinLoses, NIM_LAST_LOSES);
    TELL(mostCalls, MAX_CALLS);
    TELL(mostListed, MAX_LISTED);

    CHOSEN_ITEMS(TELL_ITEM)
}
