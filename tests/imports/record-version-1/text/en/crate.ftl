prop-crate = Crate
