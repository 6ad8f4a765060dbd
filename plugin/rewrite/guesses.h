/* What the compiler can tell of a site without a training run. */
#ifndef CALLSITE_GUESSES_H
#define CALLSITE_GUESSES_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/rewrite/pointer_flow.h"
#include "plugin/rewrite/site.h"

/* Guesses hints for the sites of the current function, before any of them is rewritten. */
class hint_guesser
{
  public:
    unsigned long guess(const site &allocation, const pointer_flow &flow);

  private:
    bool is_in_loop(basic_block block);

    bool knows_irreducible_loops = false;
};

/* The guess, less whatever a profile's hint for the same site knows better. */
unsigned long combine_hints(unsigned long guessed, unsigned long trained);

/* The names of the hint's parts, such as "short-lived,constant-size". */
std::string describe_hint(unsigned long hint);

#endif
