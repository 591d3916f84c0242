
cdef bint find_step(Position position, int tier) noexcept
cdef bint rules_out(Position position, int unit, int tier) noexcept
cdef bint one_spot_left(Position position, Units among) noexcept
cdef bint region_in_line(Position position, int region) noexcept
cdef bint line_in_region(Position position, int line) noexcept
cdef bint confined(Position position, int unit, int holder) noexcept
cdef bint shape(Position position, int unit) noexcept
cdef bint exclusion(Position position, int unit) noexcept
