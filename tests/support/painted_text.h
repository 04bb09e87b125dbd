#pragma once

#include "ui/figures/render.h"

#include <QXmlStreamReader>

#include <stdexcept>

namespace miradas::test {

/// The text elements of an SVG file, which must be well-formed.
inline QStringList textsInSvg(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    if (reader.hasError()) {
        throw std::runtime_error("malformed SVG: " + reader.errorString().toStdString());
    }
    return texts;
}

inline QStringList textsOf(const Slide& slide) {
    return textsInSvg(render(slide, FileFormat::Svg, {}));
}

} // namespace miradas::test
