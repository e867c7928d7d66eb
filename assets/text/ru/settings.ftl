language-name = Русский

## The first start

welcome = Пока вы на пороге
welcome-blood =
    В игре есть мультяшная кровь, раны и отрубленные
    руки-ноги. Выберите, что из этого показывать.
    Передумать можно в любой момент, в настройках.
welcome-go-on = Войти

## Settings

tab-game = Игра
tab-picture = Экран
tab-camera = Камера
tab-sound = Звук
tab-controls = Управление
settings-note = Всё, что вы меняете, действует сразу и сохраняется само.
switch-true = Да
switch-false = Нет
quality-auto = По силам компьютера
quality-Low = Низкое
quality-Medium = Среднее
quality-High = Высокое
gore-Full = Вся
gore-Bruises = Только синяки
gore-Off = Без следов

setting-Language = Язык
setting-Language-note = На нём будут все надписи в игре.
setting-Difficulty = Сложность
setting-Difficulty-note = Насколько враги сильны и сообразительны. Действует со следующего боя.
setting-Lessons = Обучение
setting-Lessons-note = Первый бой каждого вида шаг за шагом объясняет правила.
setting-Gore = Кровь
setting-Gore-note = Кровь и увечья, одни синяки или вовсе без следов. На ход боя это не влияет.
setting-Stains = Пятна
setting-Stains-note = Остаётся ли кровь на полу и стенах или со временем исчезает сама.
setting-Stains-true = Исчезают
setting-Stains-false = Остаются
setting-FullScreen = Режим
setting-FullScreen-note = В окне или во весь экран, без рамки.
setting-FullScreen-true = Во весь экран
setting-FullScreen-false = В окне
setting-Size = Размер окна
setting-Size-note = Во весь экран игра всегда идёт в разрешении рабочего стола.
setting-Vsync = Вертикальная синхронизация
setting-Vsync-note = С ней картинка не рвётся, без неё игра откликается чуть быстрее.
setting-Quality = Качество
setting-Quality-note = Тени, сглаживание и свечение. Убавьте, если игра тормозит.
setting-RenderScale = Масштаб отрисовки
setting-RenderScale-note = Меньше 100% — быстрее, но мутнее; больше — чётче, но медленнее. На текст не влияет.
setting-InterfaceScale = Масштаб интерфейса
setting-InterfaceScale-note = 100% — самые крупные меню и надписи, какие помещаются. На большом экране можно мельче.
setting-Adapter = Видеокарта
setting-Adapter-note = Какая из них рисует игру. Если она откажет, её заменит следующая.
setting-Adapter-auto = Автоматически
setting-FieldOfView = Угол обзора
setting-FieldOfView-note = Какую часть зала видно сразу. Угол считается по вертикали.
setting-CameraShake = Тряска камеры
setting-CameraShake-note = Насколько сильно картинка вздрагивает от ударов и выстрелов.
setting-CameraSway = Качка камеры
setting-CameraSway-note = Насколько сильно качает на ходу и во хмелю. Убавьте, если укачивает.
setting-MouseSpeed = Скорость мыши
setting-MouseSpeed-note = Насколько резво голова поворачивается за мышью.
setting-InvertMouse = Инверсия мыши
setting-InvertMouse-note = С инверсией мышь от себя опускает взгляд.
setting-StickSpeed = Скорость стика
setting-StickSpeed-note = Насколько резво поворачивают голову стик геймпада и клавиши обзора.
setting-InvertStick = Инверсия стика
setting-InvertStick-note = С инверсией стик от себя опускает взгляд.
setting-MasterVolume = Общая громкость
setting-MasterVolume-note = Громкость всех звуков разом.
setting-MusicVolume = Музыка
setting-MusicVolume-note = Мелодии в таверне и в бою.
setting-EffectsVolume = Звуки
setting-EffectsVolume-note = Удары, голоса, звон посуды и гул зала.

graphics-other-adapter = Видеокарта, выбранная в настройках, недоступна. Вместо неё работает { $name }.
graphics-out-of-memory = Видеокарте не хватило памяти, поэтому качество или масштаб отрисовки снижены.

## Rebinding

device-Keys = Клавиатура и мышь
device-Pad = Геймпад
rebind-layout = Раскладка
rebind-layout-note = У каждой части игры своя раскладка.
rebind-note = Выберите ячейку и нажмите нужную кнопку. Она встанет на место первой из указанных.
rebind-ask-Keys = { $button }: нажмите клавишу или кнопку мыши
rebind-ask-Pad = { $button }: нажмите кнопку или наклоните стик
rebind-way-out = { $control } — оставить как есть
rebind-reset = Сбросить эту раскладку
rebind-reset-note = Возвращает исходную раскладку и клавиатуре, и геймпаду.
rebind-reset-doubt = Нажмите ещё раз, и ваши изменения в этой раскладке пропадут.
rebind-reset-done = Раскладка снова исходная.
rebound-freely = «{ $button }» теперь на { $control }.
rebound-taken = «{ $button }» теперь на { $control }. У действия «{ $other }» этой кнопки больше нет.
rebound-swapped = Обмен: «{ $button }» теперь на { $control }, а «{ $other }» — на { $given }.
rebound-needed = Не выйдет: у действия «{ $other }» есть только { $control }. Сначала дайте ему другую кнопку.
rebound-reserved = Не выйдет: { $control } не переназначается, чтобы меню слушалось всегда.
preferences-unread = Действуют настройки по умолчанию. Пока этот файл не исправлен или не удалён, изменения не сохранятся. { $cause }
preferences-backup = Загружена запасная копия. Пока этот файл не исправлен или не удалён, изменения не сохранятся. { $cause }
