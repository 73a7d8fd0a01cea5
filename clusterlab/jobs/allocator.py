"""Making a process give back the memory that it has finished with."""

import ctypes
import platform

import pyarrow as pa

# glibc's `mallopt` options, by their numbers in malloc.h.
_GLIBC_OPTIONS = {
    -8: 1,  # M_ARENA_MAX: or what one thread has freed is of no use to the others
    -3: 2 * 2**20,  # M_MMAP_THRESHOLD: larger arrays go back to the system as they are freed
    -1: 8 * 2**20,  # M_TRIM_THRESHOLD: smaller ones do not, or each would be fetched anew
}


def use_one_heap() -> None:
    # Arrow's own allocator keeps what text columns have freed, and NumPy cannot use that.
    pa.set_memory_pool(pa.system_memory_pool())
    if platform.libc_ver()[0] == "glibc":
        for option, value in _GLIBC_OPTIONS.items():
            ctypes.CDLL(None).mallopt(option, value)


def give_back() -> None:
    """On Linux, freed memory otherwise stays with the process, as holes among what is in use."""
    pa.system_memory_pool().release_unused()
