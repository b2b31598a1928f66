// A C++ user of the installed library.
#include "sim/kazusim.h"

int main(int, char **arguments) {
    static SimImage image;
    SimError error;
    if (!sim_image_load(&image, arguments[1], &error)) {
        return !sim_refuse(&error, "no image");
    }
    SimConfig config = {};
    config.image = &image;
    Sim *sim = sim_create(&config);
    if (sim_expect(sim, "1 HIt")) {
        printf("%s %c\n", sim_key_name(SIM_KEY_OK), sim_character(sim_shape('7')));
    }
    sim_destroy(sim);
}
