name-dummy = Dummy
stranger-dummy = Dummy
crowd-dummy = Dummy
