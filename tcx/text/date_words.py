"""The words that dates are written with, in the languages that catalogs use most."""

import re
import unicodedata

# One language a line, January first. A slash separates other forms of the same month.
_MONTH_NAMES = """
january february march april may june july august september october november december
enero febrero marzo abril mayo junio julio agosto septiembre/setiembre octubre noviembre diciembre
janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
janvier février mars avril mai juin juillet août septembre octobre novembre décembre
januar/jänner februar märz/mrz/maerz april mai juni juli august september oktober november dezember
gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
januari februari maart/mrt april mei juni juli augustus september oktober november december
januari februari maret/mac april mei juni juli/julai agustus/ogos/agt sep oktober nov desember
januari februari machi aprili mei juni julai agosti septemba oktoba novemba desemba/disember
januarie februarie marts april maj junie julie augusti sep okt nov dec
ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie
ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
ledna února března dubna května června července srpna září října listopadu prosince
január február március április május június július augusztus szeptember október november december
enero pebrero marso abril mayo hunyo hulyo agosto setyembre oktubre nobyembre disyembre
января февраля марта апреля мая июня июля августа сентября октября ноября декабря
январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня
януари февруари март април май юни юли август септември октомври ноември декември
ιανουαρίου φεβρουαρίου μαρτίου απριλίου μαΐου ιουνίου
    ιουλίου αυγούστου σεπτεμβρίου οκτωβρίου νοεμβρίου δεκεμβρίου
يناير فبراير مارس أبريل مايو يونيو/يونيه يوليو/يوليه أغسطس سبتمبر أكتوبر نوفمبر ديسمبر
جانفي فيفري مارس أفريل ماي جوان جويلية/يوليوز أوت/غشت شتنبر أكتوبر نونبر دجنبر
كانونالثاني شباط آذار نيسان أيار حزيران تموز آب أيلول تشرينالأول تشرينالثاني كانونالأول
ژانویه فوریه مارس آوریل مه ژوئن ژوئیه اوت سپتامبر اکتبر نوامبر دسامبر
ינואר פברואר מרץ/מרס אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר
जनवरी फरवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर/सितम्बर अक्टूबर/अक्तूबर नवंबर/नवम्बर दिसंबर/दिसम्बर
มกราคม กุมภาพันธ์ มีนาคม เมษายน พฤษภาคม มิถุนายน กรกฎาคม สิงหาคม กันยายน ตุลาคม พฤศจิกายน ธันวาคม
ม.ค. ก.พ. มี.ค. เม.ย. พ.ค. มิ.ย. ก.ค. ส.ค. ก.ย. ต.ค. พ.ย. ธ.ค.
"""
_PERSIAN_MONTH_NAMES = "فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند"
_HIJRI_MONTH_NAMES = """
محرم صفر ربيعالأول ربيعالآخر/ربيعالثاني جمادىالأولى جمادىالآخرة/جمادىالثانية
رجب شعبان رمضان شوال ذوالقعدة/ذيالقعدة ذوالحجة/ذيالحجة
"""

# Seconds, and how the unit's name begins.
_UNIT_STEMS = (
    (1, "sec|seg|sek|s\\b|秒|초|сек|ثاني|ثوان|saniye|detik|giay"),
    (60, "min|m\\b|分|분|мин|хвил|دقيق|دقايق|dakika|menit|phut|मिनट"),
    (
        3600,
        "h\\b|hr|hour|hora|heure|stund|std|or[ae]\\b|uur|小[时時]|時間|시간|час|годин|ساع|saat|jam",
    ),
    (3600, "gio\\b|घंट"),
    (86400, "d\\b|day|dia|jour|tag|giorn|dag|天|日|일|дн|день|يوم|ايام|gun|hari|ngay|दिन"),
    (604800, "w\\b|week|sema|woche|settiman|周|週|주|недел|тиж|اسبوع|اسابيع|hafta|minggu|tuan"),
    (2629800, "mo\\b|mon|mes|mois|maand|[个個ヶかカ]月|개월|달|месяц|شهر|اشهر|ay\\b|bulan"),
    (31557600, "y\\b|yr|year|ano|ans?\\b|ann|jahr|年|년|год|лет|سن|عام|yil|tahun"),
)
_MARKS = re.compile(r"[\u0300-\u036f\u064b-\u0655\u093c\u200e\u200f\u061c\u202a-\u202e]")
_FOREIGN_DIGIT = re.compile(r"(?![0-9])\d")
_INSIDE_MONTH = re.compile(r"(كانون|تشرين|ربيع|جمادى|ذو|ذي) |[พค]\.ศ\.|([ก-๛])\.")
# A digit may follow a unit, as in "1h30m".
UNITS = tuple((n, re.compile(stems.replace(r"\b", r"(?![^\W\d])"))) for n, stems in _UNIT_STEMS)
AGO = re.compile(
    r"\b(?:ago|hace|ha|atras|il y a|vor|fa|geleden|назад|тому|منذ|قبل|once|lalu|truoc)\b"
    r"|前|전|पहले"
)
ONE = re.compile(r"\b(?:an?|one|un[ae]?|uma?|eine[mr]?)\b[ ']")
JUST_NOW = re.compile(r"just now|刚刚|剛剛|たった今|방금|только что|gerade eben|a l.instant")
DAYS_BACK = (
    (2, re.compile(r"\b(?:anteayer|anteontem|avant-hier|vorgestern|позавчера)\b|前天|一昨日|그제")),
    (1, re.compile(r"\b(?:yesterday|ayer|ontem|hier|gestern|ieri|вчера|امس)\b|昨[天日]|어제")),
    (
        0,
        re.compile(
            r"\b(?:today|hoy|hoje|aujourd.hui|heute|oggi|сегодня|اليوم)\b|[今本][天日]|오늘"
        ),
    ),
)
# The words of a written date besides its month.
FILLER = re.compile(
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|[ap]?m|[aptz]|at|of|del?|um"
    r"|st|nd|rd|th|utc|gmt|[ecmp][sd]t|ces?t|uhr|г|года|[年月日년월일]"
)
AFTERNOON = r"p\.?\s?m\b\.?|下午|晚上|午後|오후|مساء|م\b"
MORNING = r"a\.?\s?m\b\.?|上午|凌晨|午前|오전|صباحا|ص\b"


def fold_date(text: str) -> str:
    """Return the text in lower case, with no accents and with ASCII digits.

    Unlike `words.fold`, it keeps a Greek final sigma and makes one word of each month.
    """
    if text.isascii():
        return text.lower()
    text = _MARKS.sub("", unicodedata.normalize("NFKD", text.lower()))
    text = _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), unicodedata.normalize("NFC", text))
    return _INSIDE_MONTH.sub(r"\1\2", text.replace("ı", "i").replace("−", "-"))


def _month_numbers() -> dict[str, int]:
    """Map each month name, and each abbreviation that fits only one month, to its number."""
    full = {
        name: position % 12 + 1
        for position, forms in enumerate(_MONTH_NAMES.split())
        for name in fold_date(forms).split("/")
    }
    shortened: dict[str, set[int]] = {}
    for name, month in full.items():
        # Only the Latin, Greek and Cyrillic alphabets abbreviate by cutting.
        for length in (3, 4, 5) if name < "\u0530" else ():
            shortened.setdefault(name[:length], set()).add(month)
    return {name: min(months) for name, months in shortened.items() if len(months) == 1} | full


MONTHS = _month_numbers()
# The months of the Persian and the Islamic calendar. The year tells which of the two is meant.
OTHER_MONTHS = {
    name: position % 12 + 1
    for position, forms in enumerate(f"{_PERSIAN_MONTH_NAMES} {_HIJRI_MONTH_NAMES}".split())
    for name in fold_date(forms).split("/")
}
