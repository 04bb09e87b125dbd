#include "ui/figures/numbers.h"

#include <QLocale>
#include <QObject>
#include <QStringList>

#include <cmath>

namespace miradas {
namespace {

QLocale ungroupedLocale() {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

bool isExactAt(double value, int decimals) {
    return !std::isfinite(value) || std::abs(rounded(value, decimals) - value) <= 2e-7 * std::abs(value);
}

int usualDecimals(double magnitude) {
    if (magnitude >= 100 || (magnitude > 0 && magnitude < 5e-7)) {
        return magnitude >= 100 && magnitude < 1000 ? 1 : 0;
    }
    return magnitude >= 0.1 || magnitude == 0 || std::isnan(magnitude)
               ? 2
               : std::min(6, 1 - static_cast<int>(std::floor(std::log10(magnitude))));
}

} // namespace

double rounded(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

QString figure(double value, int decimals) {
    if (std::isnan(value)) {
        return "NaN";
    }
    const double shown = rounded(value, decimals);
    const double magnitude = std::abs(shown);
    const QString digits = std::isinf(value) ? QString("∞")
                           : magnitude < 1e7 ? ungroupedLocale().toString(magnitude, 'f', decimals)
                                             : ungroupedLocale().toString(magnitude, 'e', 1).toLower();
    return shown < 0 ? "−" + digits : digits;
}

QString figure(long long value) {
    // Spanish groups with thin spaces, which no country reads as a decimal mark.
    const QString digits =
        std::abs(value) < 10000 ? QString::number(value) : QLocale(QLocale::English).toString(value);
    return QString(digits).replace('-', "−").replace(
        ',', QLocale().language() == QLocale::English ? "," : "\u202F");
}

QString withSign(double value, int decimals) {
    return (rounded(value, decimals) > 0 ? "+" : "") + figure(value, decimals);
}

QString percent(double fraction) {
    const int decimals = std::abs(fraction) >= 0.0005 && std::abs(fraction) < 0.0095 ? 1 : 0;
    return QObject::tr("%1%").arg(figure(100 * fraction, decimals));
}

QString amount(double value, bool isBytes) {
    const QStringList units = isBytes ? QStringList{"B", "KiB", "MiB", "GiB", "TiB", "PiB"}
                                      : QStringList{"", "k", "M", "G", "T", "P"};
    const double base = isBytes ? 1024 : 1000;
    if (!isBytes && value < 1e9) {
        return figure(std::llround(value));
    }
    int power = 0;
    for (; value >= base && power < units.size() - 1; ++power) {
        value /= base;
    }
    return figure(value, std::min(value < 10 ? 2 : 1, decimalsFor(value))) + "\u00A0" + units[power];
}

QString shape(std::initializer_list<int> sizes) {
    QStringList parts;
    for (const int size : sizes) {
        parts << QString::number(size);
    }
    return parts.join("×");
}

int decimalsFor(double value, std::optional<int> most) {
    const int usual = most.value_or(usualDecimals(std::abs(value)));
    for (int decimals = 0; decimals < usual; ++decimals) {
        if (isExactAt(value, decimals)) {
            return decimals;
        }
    }
    return usual;
}

int decimalsFor(const SharedMatrix& values, double extent) {
    constexpr int worthChecking = 4096;
    const int usual = usualDecimals(extent);
    if (values.rows() * values.columns() > worthChecking) {
        return usual;
    }
    int decimals = 0;
    for (int row = 0; row < values.rows(); ++row) {
        for (int column = 0; column < values.columns(); ++column) {
            while (decimals < usual && !isExactAt(values(row, column), decimals)) {
                ++decimals;
            }
        }
    }
    return decimals;
}

QString brief(double value, std::optional<int> most) {
    return figure(value, decimalsFor(value, most));
}

QString relation(double computed, double shown) {
    return computed == shown || std::abs(computed - shown) < 1e-9 * std::max(1.0, std::abs(shown)) ? "="
                                                                                                   : "≈";
}

double niceCeiling(double value) {
    if (!(value > 0)) {
        return 1;
    }
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const int step : {1, 2, 5}) {
        if (step * power >= value * (1 - 1e-5)) {
            return step * power;
        }
    }
    return 10 * power;
}

} // namespace miradas
