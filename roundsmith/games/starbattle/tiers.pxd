cdef int up_to(int tier) noexcept
