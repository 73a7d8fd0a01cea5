"""One thread for linear algebra. On a busy machine, more can be 40 times slower."""

import os

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def limit_blas() -> None:
    """Has no effect once NumPy is loaded, or if the user has set any of these."""
    if not any(os.environ.get(name) for name in ONE_THREAD):
        os.environ.update(ONE_THREAD)
