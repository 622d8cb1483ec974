/* Adds a ball to a scene, plays one second, and saves a picture:  snapshot SCENE OUT.png */
#include <skene/skene.h>

#include <stdio.h>

static const char add_ball[] = "skBind(SK_SHAPE, skGen(SK_SHAPE))\n"
                               "skParameter(SK_SHAPE, SK_NAME, 'ball')\n"
                               "skParameter(SK_SHAPE, SK_TYPE, SK_SPHERE)\n"
                               "skParameter(SK_SHAPE, SK_POSITION, 0, 0, 2)\n";

static void show(const char *line, void *user)
{
    (void)user;
    fprintf(stderr, "%s\n", line);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "usage: snapshot SCENE OUT.png\n");
        return 2;
    }
    SkeneGame *game = skene_open(argv[1], show, NULL);
    bool ok = game && skene_run(game, add_ball);
    for (int step = 0; ok && step < 60; step++)
        skene_step(game);

    float at[3];
    if (ok && skene_node_position(game, "ball", at))
        printf("Skene %s has the ball at %g, %g, %g\n", skene_version(), at[0], at[1], at[2]);
    ok = ok && skene_save_picture(game, argv[2], 320, 180);
    skene_close(game);
    return ok ? 0 : 1;
}
