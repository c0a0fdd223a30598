// What comes before every submission. It is precompiled, and no macro of theirs can reach it.

#include "assertions.hpp"

#include "standard.hpp"

#include "entry.hpp"

using namespace std;
