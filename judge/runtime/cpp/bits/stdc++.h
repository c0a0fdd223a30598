// Only GCC's library has this header. The prelude has already included all that it would.
