/* What only some images have. Each is a constant that the code tests with a plain `if`, and the
 * compiler then drops what the image has no use for. A board's description or a driver's sets them.
 */
#ifndef KAZU_LIB_UI_FEATURES_H
#define KAZU_LIB_UI_FEATURES_H

/* Each screen's topic and the score sheet's rows, which only an emulator can show. */
#ifndef HAS_COMMENTARY
#define HAS_COMMENTARY 1
#endif

/* For a Game's `draw_row`. */
#define IF_COMMENTARY(function) (HAS_COMMENTARY ? (function) : 0)

/* While a key is held, the digits tell what the coins would, for a toy that has no coins. */
#ifndef HELD_KEY_SAYS_WHERE
#define HELD_KEY_SAYS_WHERE 0
#endif

/* The display works in one of two ways, and only its owner can see which is right: see SEtUP. */
#ifndef DISPLAY_HAS_SETTING
#define DISPLAY_HAS_SETTING 0
#endif

/* The places are made of segments, which the self-test lights one by one. */
#ifndef HAS_SEGMENTS
#define HAS_SEGMENTS 1
#endif

/* The display can be dimmed. If not, SEtUP skips that setting, and saves keep it as it was. */
#ifndef HAS_BRIGHTNESS
#define HAS_BRIGHTNESS 1
#endif

#endif
