/* Reads, adds to and writes the lock file. A line of it is a game, a kind and a number. */
#include "tools/grants.h"

#include "tools/listed_items.h"

#include <err.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SPACES " \t\r\n"
#define HEADING                                                                                    \
    "# Written by the build, so that each of your games keeps its id and its saved pages.\n"       \
    "# Keep this file with your games, and commit it. See docs/new-game.md.\n"

static const char *const KIND_NAMES[GRANT_KINDS] = {"id", "page", "lasting"};

/* The two kinds of page share one series of numbers, and ids have another. */
static bool are_of_one_series(GrantKind one, GrantKind other) {
    return (one == GRANT_ID) == (other == GRANT_ID);
}

static bool is_for_users(GrantKind kind, long number) {
    bool is_users_page =
        (number >= USERS_FIRST_PAGE && number < USERS_END_PAGE) || number >= OWN_END_PAGE;
    return number > 0 && number <= HIGHEST_NUMBER &&
           (kind == GRANT_ID ? id_is_for_users((int)number) : is_users_page);
}

/* Returns what is wrong with the line, or NULL. */
static const char *take_line(Grants *grants, char *line) {
    const char *game = strtok(line, SPACES);
    if (!game || game[0] == '#') {
        return NULL;
    }
    const char *kind_name = strtok(NULL, SPACES);
    char *digits = strtok(NULL, SPACES);
    GrantKind kind = 0;
    while (digits && kind < GRANT_KINDS && strcmp(kind_name, KIND_NAMES[kind]) != 0) {
        kind++;
    }
    if (!digits || kind == GRANT_KINDS || strtok(NULL, SPACES)) {
        return "expected a game, then id, page or lasting, and then a number";
    }
    long number = strtol(digits, &digits, 10);
    if (*digits != '\0' || !is_for_users(kind, number)) {
        return "this is no number for a user's game";
    }
    for (const Grant *other = grants->list; other != grants->list + grants->count; other++) {
        if (other->number == number && are_of_one_series(other->kind, kind)) {
            return "an earlier line has this number too";
        }
    }
    if (kind == GRANT_ID && grants_count(grants, game, kind) != 0) {
        return "this game has an id already";
    }
    grants->list[grants->count++] = (Grant){strdup(game), kind, (int)number};
    return NULL;
}

void grants_read(Grants *grants, const char *path) {
    *grants = (Grants){.path = path};
    FILE *file = fopen(path, "r");
    if (!file && errno == ENOENT) {
        return;
    }
    char *line = NULL;
    size_t size = 0;
    for (int line_number = 1; file && getline(&line, &size, file) >= 0; line_number++) {
        bool has_mark = strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0;
        const char *cause = take_line(grants, has_mark ? line + strlen(BYTE_ORDER_MARK) : line);
        if (cause) {
            errx(1, "%s:%d: %s", path, line_number, cause);
        }
    }
    if (!file || ferror(file)) {
        err(1, "%s", path);
    }
    free(line);
    (void)fclose(file);
}

void grants_write(const Grants *grants) {
    if (!grants->changed) {
        return;
    }
    char draft[FILENAME_MAX];
    (void)snprintf(draft, sizeof draft, "%s.%d", grants->path, (int)getpid());
    FILE *file = fopen(draft, "w");
    if (file) {
        (void)fputs(HEADING, file);
        for (const Grant *grant = grants->list; grant != grants->list + grants->count; grant++) {
            (void)fprintf(file, "%s %s %d\n", grant->game, KIND_NAMES[grant->kind], grant->number);
        }
    }
    if (!file || fclose(file) != 0 || rename(draft, grants->path) != 0) {
        warn("cannot write %s", grants->path);
        (void)unlink(draft);
        errx(1, "it must record where your games save; build once where it can be written");
    }
}

static bool is_of(const Grant *grant, const char *game, GrantKind kind) {
    return grant->kind == kind && strcmp(grant->game, game) == 0;
}

int grants_number(const Grants *grants, const char *game, GrantKind kind, int place) {
    for (const Grant *grant = grants->list; grant != grants->list + grants->count; grant++) {
        if (is_of(grant, game, kind) && place-- == 0) {
            return grant->number;
        }
    }
    return 0;
}

int grants_count(const Grants *grants, const char *game, GrantKind kind) {
    int count = 0;
    while (grants_number(grants, game, kind, count) != 0) {
        count++;
    }
    return count;
}

int start_of_users_run(int next, int count) {
    return next < OWN_END_PAGE && next + count > USERS_END_PAGE ? OWN_END_PAGE : next;
}

/* The first of `count` numbers in a row, above all that were ever given. With no lock file, games
 * thus get theirs in the order of the list, as the toys that release 1.2.0 stored have them. */
static int first_unused(const Grants *grants, GrantKind kind, int count) {
    int next = kind == GRANT_ID ? USERS_FIRST_ID : USERS_FIRST_PAGE;
    for (const Grant *grant = grants->list; grant != grants->list + grants->count; grant++) {
        if (are_of_one_series(grant->kind, kind) && grant->number >= next) {
            next = grant->number + 1;
        }
    }
    if (kind == GRANT_ID) {
        return id_is_for_users(next) ? next : OWN_END_ID;
    }
    return start_of_users_run(next, count);
}

void grants_provide(Grants *grants, const char *game, GrantKind kind, int count) {
    int missing = count - grants_count(grants, game, kind);
    for (int number = first_unused(grants, kind, missing); missing > 0; missing--, number++) {
        if (number > HIGHEST_NUMBER) {
            errx(1,
                 "%s: no unused number is left for %s. To begin again, delete this file, and "
                 "erase the memory of each toy that has had your games",
                 grants->path, game);
        }
        grants->list[grants->count++] = (Grant){game, kind, number};
        grants->changed = true;
    }
}

void grants_withdraw_pages(Grants *grants, const char *game) {
    for (Grant *grant = grants->list; grant != grants->list + grants->count; grant++) {
        if (is_of(grant, game, GRANT_PAGE) || is_of(grant, game, GRANT_LASTING_PAGE)) {
            grant->game = NO_GAME;
            grants->changed = true;
        }
    }
}
