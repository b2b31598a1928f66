/* The lock file: every id and page number that a user's game has ever been given. */
#ifndef KAZU_TOOLS_GRANTS_H
#define KAZU_TOOLS_GRANTS_H

#include <stdbool.h>

typedef enum { GRANT_ID, GRANT_PAGE, GRANT_LASTING_PAGE, GRANT_KINDS } GrantKind;

/* Stored toys hold an id or a page's number in seven bits. */
enum { HIGHEST_NUMBER = 127 };

/* The owner of a page whose room has gone to another game. Its number stays used up. */
#define NO_GAME "-"

typedef struct {
    const char *game; /* the name of its Game */
    GrantKind kind;
    int number;
} Grant;

/* The oldest comes first. */
typedef struct {
    const char *path;
    Grant list[2 * HIGHEST_NUMBER];
    int count;
    bool changed;
} Grants;

/* A missing file has no grants. Ends the program at a bad line. */
void grants_read(Grants *grants, const char *path);

/* Replaces the file in one step, if anything has changed. Ends the program if it cannot. */
void grants_write(const Grants *grants);

int grants_count(const Grants *grants, const char *game, GrantKind kind);

/* The game's number of that kind at `place`, counted from 0; or 0 if it has no more. */
int grants_number(const Grants *grants, const char *game, GrantKind kind, int place);

/* Gives the game numbers that no game has ever had, until it has `count` of that kind. */
void grants_provide(Grants *grants, const char *game, GrantKind kind, int count);

/* Passes all of the game's pages to NO_GAME. */
void grants_withdraw_pages(Grants *grants, const char *game);

/* Where a run of `count` pages begins, if `next` is the first of the users' that is free. */
int start_of_users_run(int next, int count);

#endif
