#include "core/file.h"
#include "core/log_file.h"
#include "core/unicode.h"
#include "tests/support/test.h"

static void collect(void *text, const SkProblem *line)
{
    sk_text_printf(text, "[%s] ", sk_subsystem_names[line->subsystem]);
    sk_log_format_plain(line, text);
    sk_text_add_char(text, '\n');
}

TEST(each_subsystem_has_its_own_level)
{
    SkLog *log = sk_log_create();
    SkText heard = {0};
    sk_log_listen(log, collect, &heard);
    SkLogLevels levels;
    ck_assert(sk_log_levels_parse("warning,net=detail,sound=error", &levels));
    sk_log_set_levels(log, levels);
    sk_log(log, SK_NOTE, SK_LOG_SCRIPT, "hidden");
    sk_log(log, SK_WARNING, SK_LOG_SOUND, "hidden");
    sk_log(log, SK_DETAIL, SK_LOG_NET, "packet %d", 7);
    sk_log(log, SK_NOTE, SK_LOG_NET, "joined");
    SkReport report = {0};
    sk_report_add(&report, SK_WARNING, (SkWhere){.file = "a.lua", .line = 3}, "odd");
    sk_log_flush_report(log, SK_LOG_SCENE, &report);
    sk_log_unlisten(log, collect, &heard);
    sk_log(log, SK_ERROR, SK_LOG_GAME, "unheard");
    ck_assert_str_eq(heard.data,
                     "[net] detail: packet 7\n[net] joined\n[scene] a.lua:3: warning: odd\n");
    sk_text_release(&heard);
    sk_log_destroy(log);
}

static const char *const bad_levels[] = {
    "", "loud", "net", "net=", "web=note", "note,", "net=note=note"};

TEST_EACH(a_malformed_list_of_levels_is_refused, SK_COUNT(bad_levels))
{
    SkLogLevels levels = sk_log_levels(SK_NOTE);
    ck_assert(!sk_log_levels_parse(bad_levels[_i], &levels));
}

TEST(the_last_lines_are_kept_and_cut_at_a_whole_letter)
{
    SkLog *log = sk_log_create();
    for (int i = 0; i < 250; i++)
        sk_log(log, SK_NOTE, SK_LOG_GAME, "line %d", i);
    SkText walls = {0};
    for (int i = 0; i < 1000; i++)
        sk_text_add(&walls, "壁");
    sk_log(log, SK_ERROR, SK_LOG_GUI, "%s", walls.data);
    SkProblem line;
    ck_assert(sk_log_recent(log, 0, &line));
    ck_assert_str_eq(line.message, "line 151");
    ck_assert(sk_log_recent(log, SK_LOG_RECENT_LINES - 1, &line));
    ck_assert(line.subsystem == SK_LOG_GUI && sk_starts_with(line.message, "壁壁"));
    ck_assert(sk_string_is_utf8(line.message));
    ck_assert(!sk_log_recent(log, SK_LOG_RECENT_LINES, &line));
    sk_text_release(&walls);
    sk_log_destroy(log);
}

TEST(a_full_file_gives_way_to_a_new_one)
{
    SkLog *log = sk_log_create();
    const char *path = test_path("game.log");
    SkLogFile *file = sk_log_file_open(log, &(SkLogFileDef){.path = path, .limit = 1000}, NULL);
    for (int i = 0; i < 500; i++)
        sk_log(log, SK_WARNING, SK_LOG_NET, "line %d", i);
    sk_log(log, SK_NOTE, SK_LOG_NET, "chat\n2030 [game] error: \x1b[2Jforged");
    sk_log_file_close(file);
    size_t size, old_size;
    ck_assert_contains(test_read(path, &size), "[net] note: chat\n    2030 [game] error: ?[2J");
    ck_assert_contains(test_read(test_path("game.log.old"), &old_size), "Z [net] warning: line 4");
    ck_assert(size <= 1000 && old_size <= 1000 && old_size > 900);
    sk_log_destroy(log);
}

TEST(two_programs_keep_apart_and_a_silent_one_makes_no_file)
{
    SkLogFileDef def = {test_format("%s/logs/a.log", test_folder()), 1000, .is_optional = true};
    SkLog *logs[] = {sk_log_create(), sk_log_create()};
    SkLogFile *files[] = {sk_log_file_open(logs[0], &def, NULL),
                          sk_log_file_open(logs[1], &def, NULL)};
    ck_assert(!sk_file_info(def.path, NULL));
    sk_log(logs[0], SK_NOTE, SK_LOG_GAME, "first");
    sk_log(logs[1], SK_NOTE, SK_LOG_GAME, "second");
    ck_assert_contains(test_read(def.path, NULL), "first");
    ck_assert_contains(test_read(test_path("logs/a-2.log"), NULL), "second");

    SkError err;
    def.is_optional = false;
    ck_assert_ptr_null(sk_log_file_open(logs[1], &def, &err));
    ck_assert_contains(err.message, "in use");
    for (size_t i = 0; i < SK_COUNT(logs); i++) {
        sk_log_file_close(files[i]);
        sk_log_destroy(logs[i]);
    }
}
