no-gpu = No graphics card was found, so the picture is on low quality, at { $scale }% scale. The settings can change that. = Видеокарта не найдена, поэтому качество низкое, а масштаб отрисовки — { $scale }%. Это можно изменить в настройках.
timings-none = Frames are timed in a window. = Кадры замеряются только в окне.
timings-frame = Frame, ms = Кадр, мс
timings-worst = worst on the graph = худший на графике
timings-cpu = CPU time, ms = Время ЦП, мс
timings-title = GPU time, ms = Время ГП, мс
timings-unsupported = this GPU has no timestamps = этот ГП не ставит меток времени
timings-draws = Draw calls = Вызовы отрисовки
timings-triangles = Triangles = Треугольники
timings-textures = Textures, MiB = Текстуры, МиБ
debug-Colliders = Colliders: yellow awake, blue asleep, grey fixed = Коллайдеры: жёлтые движутся, синие спят, серые закреплены
debug-Skeletons = Skeletons = Скелеты
debug-Segments = Segments = Сегменты
debug-WoundMaps = Wound maps = Карты ран
debug-Minds = AI states, with a line to each one's enemy = Состояния ИИ; линия ведёт к противнику
debug-no-Colliders = Colliders: only the taproom has any = Коллайдеры есть только в зале
debug-no-Minds = AI states: only patrons have them = Состояния ИИ есть только у посетителей
