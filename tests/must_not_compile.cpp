// Built once for each macro below, when it must fail, and once with none, when it must not.

#include <att/att.hpp>

void use(att::result<att::c1::head>& head) {
    (*head)[0].mouth.x = 1;
#if defined(HAIR_ON_A_C1_HEAD)
    (*head)[0].hair.x = 1;
#elif defined(HEAD_AS_A_LIMB)
    att::c1::limb limb = *head;
#elif defined(SAVE_A_RESULT)
    static_cast<void>(att::save("a020.att", head));
#elif defined(SHIFT_A_RESULT)
    static_cast<void>(att::shifted(head, att::point{1, 1}));
#elif defined(LINT_A_RESULT)
    static_cast<void>(att::lint(head));
#elif defined(CONVERT_A_RESULT)
    static_cast<void>(att::converted(head, att::game::c3));
#elif defined(LOOP_OVER_A_TEMPORARY)
    for (const att::file_name& name : att::open_folder(".")->names()) static_cast<void>(name);
#elif defined(KEEP_A_ROW_OF_A_TEMPORARY)
    auto row = (*att::load("a020.att"))[0];
#elif defined(KEEP_AN_ITERATOR_OF_A_TEMPORARY)
    auto row = (*att::load("a020.att")).begin();
#elif defined(LOOP_OVER_A_TEMPORARY_BEST_EFFORT)
    for (const auto& row : *att::load("a020.att").best_effort()) static_cast<void>(row);
#elif defined(READ_AN_INT)
    static_cast<void>(att::read<int>(""));
#elif defined(IGNORE_A_RESULT)
    att::save("a020.att", *head);
#endif
}
