package gridwalk.internal.room;

import gridwalk.internal.Require;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.Certificate;
import java.util.Locale;
import java.util.zip.CRC32;

/**
 * Where a room is, and how to know it. It is written as seven groups of four characters, in Crockford's base 32. Its last
 * byte is a checksum, so that a typing slip is reported as one, and does not lead to another computer.
 *
 * @param address an IPv4 address
 * @param fingerprint the first 64 bits of the SHA-256 of the room's certificate
 * @param pass 20 secret bits, since anyone who reaches the room can work out all the rest
 */
public record JoinCode(int address, int port, long fingerprint, int pass) {
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int LENGTH = 28;
    private static final int PLACE_BYTES = 14;
    private static final int PASS_BITS = 20;

    /** Keeps as many bits of the pass as a code holds. */
    public JoinCode {
        pass &= (1 << PASS_BITS) - 1;
    }

    /** Returns the code of the room that listens there with this certificate. */
    public static JoinCode of(InetAddress address, int port, Certificate certificate, int pass)
            throws GeneralSecurityException {
        return new JoinCode(ByteBuffer.wrap(address.getAddress()).getInt(), port, fingerprintOf(certificate), pass);
    }

    /** Returns as much of a certificate's fingerprint as a code holds. */
    public static long fingerprintOf(Certificate certificate) throws GeneralSecurityException {
        return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded()))
                .getLong();
    }

    /** Reads a code in either case, with or without its dashes, and with O for 0 and I or L for 1. */
    public static JoinCode parse(String code) {
        String digits = Require.present("code", code)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[\\p{Pd}\\p{Z}\\s]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (!digits.matches("[" + DIGITS + "]{" + LENGTH + "}")) {
            throw Require.broken("code", code, "the seven groups of four characters that your teacher shows");
        }
        BigInteger bits = BigInteger.ZERO;
        for (int index = 0; index < LENGTH; index++) {
            bits = bits.shiftLeft(5).add(BigInteger.valueOf(DIGITS.indexOf(digits.charAt(index))));
        }
        JoinCode read = new JoinCode(
                bits.shiftRight(108).intValue(),
                bits.shiftRight(92).intValue() & 0xFFFF,
                bits.shiftRight(28).longValue(),
                bits.shiftRight(8).intValue());
        if (!read.bits().equals(bits)) {
            throw Require.broken("code", code, "as your teacher shows it; a character is mistyped");
        }
        return read;
    }

    private BigInteger bits() {
        byte[] place = ByteBuffer.allocate(PLACE_BYTES)
                .putInt(address)
                .putShort((short) port)
                .putLong(fingerprint)
                .array();
        BigInteger bits = new BigInteger(1, place).shiftLeft(PASS_BITS).add(BigInteger.valueOf(pass));
        CRC32 checksum = new CRC32();
        checksum.update(bits.toByteArray());
        return bits.shiftLeft(8).add(BigInteger.valueOf(checksum.getValue() & 255));
    }

    /** Returns the room's address for students. */
    public URI uri() {
        return URI.create("https://" + (address >>> 24) + "." + (address >> 16 & 255) + "." + (address >> 8 & 255) + "."
                + (address & 255) + ":" + port + "/student/");
    }

    /** Returns whether the room can be reached only from the computer that it runs on. */
    public boolean isLoopback() {
        return address >>> 24 == 127;
    }

    @Override
    public String toString() {
        BigInteger bits = bits();
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < LENGTH; index++) {
            text.append(index > 0 && index % 4 == 0 ? "-" : "");
            text.append(DIGITS.charAt(bits.shiftRight(5 * (LENGTH - 1 - index)).intValue() & 31));
        }
        return text.toString();
    }
}
