#pragma once

#include "ui/figures/canvas.h"

#include <QStringList>

namespace miradas {

/// A sentence or two with coloured terms and subscripts.
struct Prose {
    struct Run {
        QString text;
        std::optional<Role> role;
        bool bold = false;
        bool subscript = false;
        std::function<void()> onClick; ///< Makes it a link, on screen.
        bool invites = false;          ///< Whether it asks for a click, and so is left out of exports.
    };
    std::vector<Run> runs;

    Prose() = default;
    /// In `pattern`, `{q:…}`, `{k:…}`, `{v:…}`, `{a:…}` and `{o:…}` take a role's colour, `{b:…}` is bold and
    /// `d_k` has a subscript. The arguments replace `%1` to `%9` and are never read as markup.
    explicit Prose(const QString& pattern, const QStringList& arguments = {});

    /// A sentence that only the screen shows.
    static Prose invitation(const QString& text);

    /// Appends another sentence.
    Prose operator+(const Prose& next) const;
    QString plain() const;
};

/// The role that `q`, `k`, `v`, `a`, `o` or `n` stands for in markup.
std::optional<Role> roleOfTag(QChar tag);

/// Wraps within `rect`, in smaller type if it would not fit. Returns the size that it took.
QSizeF drawProse(Canvas& canvas, const Prose& whole, const QRectF& rect, const Type& type,
                 Qt::Alignment align = Qt::AlignLeft | Qt::AlignVCenter);

/// The room that it takes when wrapped to `width`.
QSizeF proseSize(const Prose& prose, double width, double size, Face face);

/// A token inside quotation marks of the current language, shortened if it is very long.
QString quoted(const QString& token);

} // namespace miradas
