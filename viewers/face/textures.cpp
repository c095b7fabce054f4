#include "viewers/face/textures.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

#include <mutex>

namespace durative {
namespace {

struct DecodedTexture {
    QImage image;
    QString problem;
};

DecodedTexture decodeTexture(const EncodedImage& encoded) {
    constexpr int mostSide = 8192;
    constexpr int megabytesOfLargest = 512; // at 16 bits a channel; Qt's own limit is lower
    if (encoded.bytes.empty())
        return {};
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, megabytesOfLargest);
    QByteArray bytes = QByteArray::fromRawData(encoded.bytes.data(), static_cast<qsizetype>(encoded.bytes.size()));
    QBuffer device(&bytes);
    QImageReader reader(&device);
    if (!QByteArrayList{"png", "jpeg", "webp"}.contains(reader.format()))
        return {.problem = encoded.bytes.starts_with("RIFF")
                               ? QCoreApplication::translate("Textures", "WebP needs Qt's image format plugins")
                               : QCoreApplication::translate("Textures", "it is not PNG, JPEG or WebP")};
    if (reader.size().width() > mostSide || reader.size().height() > mostSide)
        return {.problem = QCoreApplication::translate("Textures", "it is more than %1 pixels across").arg(mostSide)};
    QImage image = reader.read();
    return {image, image.isNull() ? reader.errorString().toLower() : QString()};
}

/// Qt would multiply the colours by their opacity, and so lose those of an opaque material whose opacity is 0.
QImage shrunk(QImage image, QSize size) {
    image.convertTo(QImage::Format_ARGB32);
    const QImage opacity = image.convertToFormat(QImage::Format_Alpha8)
                               .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .convertToFormat(QImage::Format_Alpha8);
    image.reinterpretAsFormat(QImage::Format_RGB32);
    QImage small =
        image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertToFormat(QImage::Format_RGBA8888);
    for (int y = 0; y < size.height(); ++y) {
        uchar* row = small.scanLine(y);
        for (int x = 0; x < size.width(); ++x)
            row[4 * x + 3] = opacity.constScanLine(y)[x];
    }
    return small;
}

} // namespace

std::vector<QImage> decodeTextures(const Avatar& avatar) {
    constexpr std::size_t mostPixels = 64 << 20;
    std::size_t side = 4096;
    while (side * side * avatar.images.size() > mostPixels)
        side /= 2;
    const QSize largest(static_cast<int>(side), static_cast<int>(side));
    std::vector<QImage> images;
    for (const EncodedImage& encoded : avatar.images) {
        QImage image = decodeTexture(encoded).image;
        if (const QSize size = image.size().boundedTo(largest); size != image.size())
            image = shrunk(std::move(image), size);
        images.push_back(image);
    }
    return images;
}

QStringList avatarWarnings(const Avatar& avatar) {
    QStringList warnings;
    for (const std::string& warning : avatar.warnings)
        warnings << QString::fromStdString(warning);
    for (const EncodedImage& encoded : avatar.images)
        if (const QString problem = decodeTexture(encoded).problem; !problem.isEmpty())
            warnings << QCoreApplication::translate("Textures", "The texture \"%1\" is left out: %2.")
                            .arg(QString::fromStdString(encoded.name), problem);
    return warnings;
}

} // namespace durative
