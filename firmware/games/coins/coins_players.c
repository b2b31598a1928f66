/* Who plays a game of Nim. */
#include "games/coins/coins.h"

bool coins_is_watched(const Coins *coins) {
    return coins->players[0] != PLAYER_PERSON && coins->players[1] != PLAYER_PERSON;
}

bool coins_is_against_toy(const Coins *coins) {
    return (coins->players[0] == PLAYER_PERSON) != (coins->players[1] == PLAYER_PERSON);
}

bool coins_has_kenta(const Coins *coins) {
    return coins->players[0] == PLAYER_KENTA || coins->players[1] == PLAYER_KENTA;
}

static bool has_peer(const Coins *coins) {
    return coins->players[0] == PLAYER_PEER || coins->players[1] == PLAYER_PEER;
}

void coins_lower_peer(const void *state, Score *score) {
    if (has_peer(state) && coins_peer_level(score) != 0) {
        score->own_bytes[0]--;
    }
}

void coins_raise_peer(const Coins *coins, Score *score) {
    if (has_peer(coins) && coins_peer_level(score) < PEER_TOP_LEVEL) {
        score->own_bytes[0]++;
    }
}
